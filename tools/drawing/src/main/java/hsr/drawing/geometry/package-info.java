/** Internal: rounded geometry and search trees, which all steps share. */
@NullMarked
package hsr.drawing.geometry;

import org.jspecify.annotations.NullMarked;
