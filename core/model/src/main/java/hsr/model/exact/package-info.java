/**
 * Exact arithmetic, and the means to bound the rounding of doubles. It is internal: plug-ins should not rely on it.
 *
 * <p>Doubles are binary fractions, and so are their sums and products. {@link hsr.model.exact.Dyadic} holds those
 * exactly. A floating-point filter first tries doubles beside an error bound, which it builds from the constants in
 * {@link hsr.model.filter.Rounding} or carries along in an {@link hsr.model.exact.Estimate}.
 */
@NullMarked
package hsr.model.exact;

import org.jspecify.annotations.NullMarked;
