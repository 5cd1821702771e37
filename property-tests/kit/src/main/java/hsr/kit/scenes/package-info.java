/** The levels of scene that an algorithm can claim. */
@NullMarked
package hsr.kit.scenes;

import org.jspecify.annotations.NullMarked;
