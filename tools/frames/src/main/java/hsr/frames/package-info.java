/**
 * One scene from many cameras. A {@link hsr.frames.Stage} prepares it once and renders each shot, also through a lens.
 * {@link hsr.frames.Receipts} let a long run go on where it stopped.
 */
@NullMarked
package hsr.frames;

import org.jspecify.annotations.NullMarked;
