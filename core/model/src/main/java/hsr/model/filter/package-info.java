/**
 * What a floating-point filter is made of: the constants of its error bound, and the count of what it was asked and
 * could not decide.
 */
@NullMarked
package hsr.model.filter;

import org.jspecify.annotations.NullMarked;
