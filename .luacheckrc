std = "lua54"
read_globals = {"golly", "petri"}
max_line_length = 100
