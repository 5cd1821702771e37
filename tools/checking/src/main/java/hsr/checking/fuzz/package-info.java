/**
 * The laws of an exact algorithm, and what finds, shrinks and saves a scene that breaks one. No test runner is needed.
 */
@NullMarked
package hsr.checking.fuzz;

import org.jspecify.annotations.NullMarked;
