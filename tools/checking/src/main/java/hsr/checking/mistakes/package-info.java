/**
 * Names the mistake behind a wrong image, by imitating renderers that have one. It is in plain doubles, since it only
 * explains others' images and never decides what is right. Start at {@link hsr.checking.mistakes.LikelyMistake}.
 */
@NullMarked
package hsr.checking.mistakes;

import org.jspecify.annotations.NullMarked;
