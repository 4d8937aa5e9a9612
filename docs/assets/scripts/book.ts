// The book reads without scripts. These add what paper cannot do.
import "./access.ts";
import "./copy.ts";
import "./cells.ts";
import "./exercises.ts";
import "./labs.ts";
import "./symbols.ts";
import "./turning.ts";
