/**
 * Cameras as other programs save them. {@link hsr.io.camera.CameraFile} reads each format into one set of axes: x to
 * the right, y down and z ahead, with pixels counted from the picture's top left corner.
 */
@NullMarked
package hsr.io.camera;

import org.jspecify.annotations.NullMarked;
