/**
 * The test kit. A test class implements {@link hsr.kit.AlgorithmLaws} and inherits every law as a jqwik property. This
 * package only wraps the generators in {@code hsr.checking.scenes} and the laws and reducer in
 * {@code hsr.checking.fuzz}, which need no test runner.
 */
@NullMarked
package hsr.kit;

import org.jspecify.annotations.NullMarked;
