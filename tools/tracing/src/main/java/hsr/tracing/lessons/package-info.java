/** A small site of traces: each classic method on a scene that shows its idea, and then on one that shows its trap. */
@NullMarked
package hsr.tracing.lessons;

import org.jspecify.annotations.NullMarked;
