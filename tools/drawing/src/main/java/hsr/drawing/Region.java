package hsr.drawing;

import hsr.model.geometry.Fragment;
import java.util.List;

/**
 * All that is visible of one face.
 *
 * @param colour shaded, as {@code 0xRRGGBB}
 * @param fragments convex pieces that tile it exactly; with welding, they are worked out on first use, which can be
 *     slow
 * @param rings their merged outlines, rounded; a hole runs the other way round
 */
public record Region(int face, int colour, List<Fragment> fragments, List<List<Spot>> rings) {}
