/** Holds only tests, of which code may use which. */
@NullMarked
package hsr.architecture;

import org.jspecify.annotations.NullMarked;
