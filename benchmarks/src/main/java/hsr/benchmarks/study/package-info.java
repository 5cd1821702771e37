/** What is to be measured: studies as users write them, and the cells that they come to. */
@NullMarked
package hsr.benchmarks.study;

import org.jspecify.annotations.NullMarked;
