/** Internal: the cut faces of a section. */
@NullMarked
package hsr.drawing.section;

import org.jspecify.annotations.NullMarked;
