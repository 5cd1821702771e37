/** Internal: divides each line into its visible and hidden parts. */
@NullMarked
package hsr.drawing.hiding;

import org.jspecify.annotations.NullMarked;
