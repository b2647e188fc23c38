#include "render/palette.h"

PetriPalette
petri_palette_get (PetriScheme scheme, gboolean dark)
{
  /* For each scheme, light and then dark: dead, live, born, dying and grid. */
  static const guint32 colours[][2][5] = {
    [PETRI_SCHEME_PETRI] = { { 0xffffff, 0x0d6b5b, 0x2ec27e, 0x62a0ea, 0xdde4e6 },
                             { 0x151a1e, 0x62e0b4, 0xe6fff5, 0x3584e4, 0x2b343b } },
    [PETRI_SCHEME_INK] = { { 0xfbf7ee, 0x241f31, 0xc01c28, 0xb5835a, 0xe4ddcd },
                           { 0x101c3a, 0xf6f5f4, 0xf9f06b, 0x6f8fd0, 0x24335a } },
    [PETRI_SCHEME_EMBER] = { { 0xfffaf5, 0xa51d2d, 0xff7800, 0xf6b93b, 0xf0e2d6 },
                             { 0x1c1210, 0xffbe6f, 0xfffbd0, 0xe01b24, 0x382724 } },
    [PETRI_SCHEME_CONTRAST] = { { 0xffffff, 0x000000, 0x0000e0, 0x707070, 0x909090 },
                                { 0x000000, 0xffffff, 0xffff00, 0xa0a0a0, 0x707070 } },
  };
  const guint32 *own = colours[scheme][dark != FALSE];
  const guint32 opaque = 0xff000000;

  return (PetriPalette){
    .dead = opaque | own[0],
    .live = opaque | own[1],
    .born = opaque | own[2],
    .dying = opaque | own[3],
    .grid = opaque | own[4],
    .outside = dark ? 0xff262a2e : 0xffe9ebec,
    .edge = scheme == PETRI_SCHEME_CONTRAST ? opaque | own[1] : 0xff77838c,
    .cursor = scheme == PETRI_SCHEME_EMBER ? 0xff2190a4 : (dark ? 0xffffa348 : 0xffe66100),
    .selection = dark ? 0xff78aeed : 0xff1c71d8,
    .ghost = dark ? 0xffdc8add : 0xff9141ac,
    .newborn = dark ? 0xff57e389 : 0xff1a9e56,
    .alone = dark ? 0xff1a5fb4 : 0xffb5d6ff,
    .crowded = dark ? 0xffa51d2d : 0xffffb39b,
    .neighbour = dark ? 0xfff8e45c : 0xfff5c211,
    .dark = dark,
  };
}

guint32
petri_palette_get_state_colour (const PetriPalette *self, const PetriRule *rule, guint state)
{
  guint32 own = self->dark ? rule->states[state].on_dark : rule->states[state].on_light;

  if (state < 2)
    return state == 0 ? self->dead : self->live;
  return petri_colour_mix (own ? own : self->dying, self->dead, rule->states[state].fade);
}

guint32
petri_colour_mix (guint32 from, guint32 to, double amount)
{
  guint32 weight = (guint32) (amount * 256);
  guint32 mixed = 0;

  for (int shift = 0; shift < 32; shift += 8)
    mixed |=
        ((from >> shift & 0xff) * (256 - weight) + (to >> shift & 0xff) * weight) >> 8 << shift;
  return mixed;
}

void
petri_colour_use (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}
