/**
 * Judges another renderer's images against the exact one. Tolerances live here and nowhere else: they allow for someone
 * else's rounding, and never change what the right answer is.
 */
@NullMarked
package hsr.checking.pixels;

import org.jspecify.annotations.NullMarked;
