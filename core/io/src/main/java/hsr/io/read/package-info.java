/**
 * The readers behind {@link hsr.io.SceneFiles}; not for use from outside. None sets memory aside on a header's word, so
 * a count that lies costs nothing.
 *
 * <p>They are our own because Commons Geometry's STL reader stops after a file's first solid and takes a binary file
 * that starts with {@code solid} for text, and its OBJ reader fails on a byte order mark and skips free-form surfaces.
 * JglTF multiplies transforms in floats, and accepts a Draco file that it cannot decode. Numbers are parsed by
 * FastDoubleParser, JSON by Jackson, and ZIP and XML by the JDK.
 */
@NullMarked
package hsr.io.read;

import org.jspecify.annotations.NullMarked;
