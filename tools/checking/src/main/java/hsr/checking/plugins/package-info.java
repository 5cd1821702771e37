/** Loads other people's algorithms, each build with a class loader of its own. */
@NullMarked
package hsr.checking.plugins;

import org.jspecify.annotations.NullMarked;
