/** Scorecards as a page, as JUnit XML and as CSV. */
@NullMarked
package hsr.grading.sheet;

import org.jspecify.annotations.NullMarked;
