/** Figures and tables as files, for a paper in LaTeX. */
@NullMarked
package hsr.benchmarks.paper;

import org.jspecify.annotations.NullMarked;
