/**
 * The readers behind {@link hsr.io.SceneFiles}; not for use from outside. None sets memory aside on a header's word, so
 * a count that lies costs nothing.
 */
@NullMarked
package hsr.io.read;

import org.jspecify.annotations.NullMarked;
