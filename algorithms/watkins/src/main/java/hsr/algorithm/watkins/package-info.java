/**
 * Watkins's spanning scan-line algorithm.
 *
 * <p><b>Source.</b> Watkins, "A real time visible surface algorithm", 1970; the names of its steps are those of
 * Sutherland, Sproull and Schumacker, "A characterization of ten hidden-surface algorithms", 1974.
 *
 * <p><b>Steps.</b> Sort the triangles into y buckets. A triangle meets the plane of a scan line in a segment; keep the
 * active segments sorted by their left ends, by insertion, since the order changes little from line to line. Cut the
 * line into spans. A span's left end is fixed, and its right end starts at the far side and moves in until one segment
 * is in front all along it. The span cull passes on only the segments that reach into the span. A logarithmic search
 * compares two segments: it halves them until their depth extents are apart.
 *
 * <p><b>Cost.</b> Active segments for each line, and a search of up to log(width) steps for each segment in a span.
 * Unlike the active-edge method it does not stop at hidden edges, so the number of spans follows what is visible.
 *
 * <p><b>Departures.</b> Halving both halves takes as many steps as there are pixels when two segments run close
 * together. Straight segments cross at most once, so the search follows one half towards each end, and looks for a
 * crossing only if the ends disagree. Where a single sample is left and the extents still overlap, the triangles are
 * compared exactly. The image is scanned in bands of 32 lines, which threads share out.
 */
@NullMarked
package hsr.algorithm.watkins;

import org.jspecify.annotations.NullMarked;
