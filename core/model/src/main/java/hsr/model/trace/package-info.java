/**
 * The words in which an algorithm tells a {@link hsr.model.Trace} what it does: a {@link hsr.model.trace.Step} names
 * {@link hsr.model.trace.Thing}s, and {@link hsr.model.trace.Panel}s show its state. Positions and depths here are
 * rounded, and only for drawing. A {@link hsr.model.trace.HeatMap} shows where on screen it worked.
 */
@NullMarked
package hsr.model.trace;

import org.jspecify.annotations.NullMarked;
