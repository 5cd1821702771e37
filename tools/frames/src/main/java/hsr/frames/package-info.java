/**
 * One scene from many cameras. A {@link hsr.frames.Stage} prepares it once. {@link hsr.frames.Rendering} and
 * {@link hsr.frames.Checking} say what is done with one frame, in memory; {@link hsr.frames.RenderRun} and
 * {@link hsr.frames.CheckRun} do that for files, and go on where an earlier run stopped.
 */
@NullMarked
package hsr.frames;

import org.jspecify.annotations.NullMarked;
