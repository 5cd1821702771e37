package hsr.drawing;

import java.util.List;

/**
 * A part of a section's plane that is inside one solid.
 *
 * @param rings its outline, and its holes
 */
public record CutFace(List<List<Spot>> rings) {}
