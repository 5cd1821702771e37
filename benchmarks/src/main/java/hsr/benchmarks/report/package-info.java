/** The page. Every figure and sentence is made here; its script only lays them out. */
@NullMarked
package hsr.benchmarks.report;

import org.jspecify.annotations.NullMarked;
