/** Writes a folder of results with its page and its paper, for one run or for several merged. */
@NullMarked
package hsr.benchmarks.publish;

import org.jspecify.annotations.NullMarked;
