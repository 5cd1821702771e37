/**
 * Step-through pages. {@link hsr.tracing.Recording} runs an algorithm with a listener, and
 * {@link hsr.tracing.TracePage} writes what it heard beside a script that draws it. Neither knows any one algorithm.
 */
@NullMarked
package hsr.tracing;

import org.jspecify.annotations.NullMarked;
