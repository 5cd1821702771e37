/**
 * Reads 3MF: a ZIP archive of XML parts. Faces are counted through the build: its items in order, then an object's own
 * triangles, then its components, depth first.
 */
@NullMarked
package hsr.io.read.threemf;

import org.jspecify.annotations.NullMarked;
