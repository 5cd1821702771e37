/** Runs a renderer through the pack, and finds the mistake that its images show. */
@NullMarked
package hsr.grading;

import org.jspecify.annotations.NullMarked;
