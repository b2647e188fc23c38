# shellcheck shell=sh
# Shared by the scripts that set up, build and test Petri. They run in the project's root.

# Installs those of the Debian or Ubuntu packages in the named sections of packages.txt that are
# missing. Elsewhere it lists them, and leaves it to the build to say what it lacks.
install_packages() {
  wanted=$(for section in "$@"; do sed -n "s/^$section: //p" build-aux/packages.txt; done | xargs)
  if ! command -v apt-get >/dev/null; then
    echo "Petri needs this system's equivalents of these Debian packages: $wanted" >&2
    return
  fi
  missing=
  for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  echo "Installing missing packages${sudo:+ with sudo}:$missing" >&2
  $sudo apt-get update -qq >&2
  # shellcheck disable=SC2086 # a list of words
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >&2
}

# Usage: build FOLDER [MESON OPTION…]
build() {
  [ -f "$1/build.ninja" ] || meson setup "$@" >&2
  ninja -C "$1" >&2
}

# Usage: run_tests FOLDER [ARGUMENT OF MESON TEST…]
# The window's tests spend much of their time waiting, so more run at once than there are cores.
run_tests() {
  meson test --print-errorlogs --num-processes $(($(nproc) * 3)) -C "$@"
}

# The sanitized builds. GLib's own allocator would hide mistakes from them.
build_sanitized() {
  export G_SLICE=always-malloc
  build "_build-${1%%,*}" -Db_sanitize="$1" -Doptimization=1 -Ddebug=true
}
