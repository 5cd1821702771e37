/** Intervals, ranks, growth and crossovers. Times are treated as logarithms, so means are geometric. */
@NullMarked
package hsr.benchmarks.analysis;

import org.jspecify.annotations.NullMarked;
