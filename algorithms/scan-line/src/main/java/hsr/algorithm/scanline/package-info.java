/**
 * The active-edge scan-line algorithm.
 *
 * <p><b>Source.</b> Wylie, Romney, Evans and Erdahl, "Half-tone perspective drawings by computer", 1967; Bouknight, "A
 * procedure for generation of three-dimensional half-toned computer graphics presentations", 1970.
 *
 * <p><b>Steps.</b> Put every edge in an edge table, under the first scan line that it crosses. For each line, update
 * the active edge list and sort it by x. Walk along it, and at each edge flip the flag of its surface. Where one flag
 * is on, that surface is visible. Where several are, reuse the last line's answer if it still holds, and else compare
 * depths.
 *
 * <p><b>Cost.</b> Active edges for each line, times the number of flags that are on. Memory for a band's edges, and
 * none for each sample beyond the image.
 *
 * <p><b>Departures.</b> The visible surface can change where two surfaces cross, with no edge there. So depths are
 * compared at both ends of a span, which is divided at any crossing. For the same reason, the same flags do not prove
 * the same winner: an answer is reused only once the winner is known to be in front of the others wherever they
 * overlap. Each band of 32 lines has its own edge table.
 *
 * <p><b>Approximate variant.</b> {@code crossings=off} is the textbook method. It compares depths at a span's left end
 * only, and reuses an answer whenever the same flags are on. That is exact if no two faces pierce each other.
 */
@NullMarked
package hsr.algorithm.scanline;

import org.jspecify.annotations.NullMarked;
