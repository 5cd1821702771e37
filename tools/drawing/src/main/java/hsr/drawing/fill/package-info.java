/** Internal: the visible part of each face. */
@NullMarked
package hsr.drawing.fill;

import org.jspecify.annotations.NullMarked;
