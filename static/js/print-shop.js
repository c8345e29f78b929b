// Enter in a player's name goes on to the next name, and does not order a PDF.
import { find } from "./page.js";
import { wireEnter } from "./workshop/typing.js";

wireEnter(() => find("#preview").focus());
