// The book reads without scripts. These add what paper cannot do.
import "./access.ts";
import "./copy.ts";
import "./symbols.ts";
