/** Runs users' own renderers, in any language, with the user's rights and never through a shell. */
@NullMarked
package hsr.programs;

import org.jspecify.annotations.NullMarked;
