/**
 * Warnock's area subdivision.
 *
 * <p><b>Source.</b> Warnock, "A hidden surface algorithm for computer generated halftone pictures", 1969.
 *
 * <p><b>Steps.</b> Class each face against a window as disjoint, contained, crossing or surrounding, and drop the
 * disjoint ones. Drop those that a surrounding face is in front of, by comparing planes at the window's corners. If no
 * face is left the window is background, and if one is left it is drawn. Otherwise divide the window into four, and
 * pass each the faces that are left; a face that surrounds a window surrounds its parts.
 *
 * <p><b>Cost.</b> Windows in proportion to the length of the visible edges, times the faces in each. Memory for one
 * first window's outlines, and none for each sample beyond the image.
 *
 * <p><b>Departures.</b> A window is a set of samples, so "surrounding" means that it covers them all. In a window of
 * one sample every face that is left surrounds it, and they are compared exactly. The first windows are squares of 128
 * samples, which threads share out.
 */
@NullMarked
package hsr.algorithm.warnock;

import org.jspecify.annotations.NullMarked;
