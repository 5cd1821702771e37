/**
 * Testing renderers. An {@link hsr.checking.Entrant} is any renderer under test, a {@link hsr.checking.Truth} gives the
 * exact image, and the {@link hsr.checking.Judge} gives every verdict.
 */
@NullMarked
package hsr.checking;

import org.jspecify.annotations.NullMarked;
