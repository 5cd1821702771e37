/** Internal: finds a surface's creases, borders and crossings once, and its silhouettes and cuts in each view. */
@NullMarked
package hsr.drawing.lines;

import org.jspecify.annotations.NullMarked;
