/**
 * The depth sort of Newell, Newell and Sancha.
 *
 * <p><b>Source.</b> Newell, Newell and Sancha, "A solution to the hidden surface problem", 1972.
 *
 * <p><b>Steps.</b> Sort the faces by their farthest depth. Take the farthest, P, and try it against each face Q that it
 * might hide, with six tests in order of cost: z extents apart, x extents apart, y extents apart, P behind Q's plane, Q
 * in front of P's plane, no overlap on screen. If one succeeds for every Q, write P. If none does for some Q, move Q to
 * the head of the list and mark it. If Q is marked already there is a cycle: split a face and go on. Faces are written
 * back to front into beads, the visible runs of each scan line. An opaque face replaces the beads under it, and a clear
 * one is laid over each of them.
 *
 * <p><b>Cost.</b> A sort, and tests for each pair whose extents overlap: up to the square of the number of fragments.
 *
 * <p><b>Departures.</b>
 *
 * <ul>
 *   <li>In a ring of blades no face need cross the plane of one that it overlaps, so the published cut may cut nothing
 *       and never end. A cut counts only if both pieces have area, and planes through the eye and an edge are tried
 *       too.
 *   <li>Of two faces in one plane the later is behind, from both sides.
 *   <li>A bead keeps its layers, and not their blended shade.
 *   <li>Faces are first clipped to the view, so that their extents exist.
 *   <li>Candidates for Q come from a grid on screen, which skips pairs that the x or y test would part. A crowded
 *       screen is first cut into {@link hsr.model.tile.Areas}, each sorted on its own, and a cut piece whose extent
 *       holds no sample is not sorted further. {@code newell:grid=off} does none of this, and scans one whole list, as
 *       published.
 * </ul>
 *
 * <p><b>Approximate variant.</b> {@code split=off} never cuts a face. Where it would have to, P stays before Q.
 */
@NullMarked
package hsr.algorithm.newell;

import org.jspecify.annotations.NullMarked;
