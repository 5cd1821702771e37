package hsr.checking.mistakes;

import hsr.model.Culling;
import hsr.model.DepthRange;
import hsr.model.View;
import java.util.List;

/** Ways in which renderers go wrong, each of which {@link Imitation} can copy. The most basic come first. */
public enum Mistake {
    DRAWS_NOTHING("It draws nothing. Check the matrix, the clipping, and what the depths are cleared to."),
    SKIPS_THE_FIRST("It never draws the scene's first triangle. Start the loop at 0."),
    SKIPS_THE_LAST("It never draws the scene's last triangle. Check where the loop ends."),
    COUNTS_FROM_ONE("It counts triangles from 1, not from 0."),
    COUNTS_FROM_ONE_ON_ZERO(
            "It counts triangles from 1 and writes 0 for nothing, where they count from 0 and nothing is -1."),
    CLEARS_TO_ZERO("It writes 0 where nothing is seen. Clear the ids to -1."),
    UPSIDE_DOWN("Its image is upside down. Row 0 is the top, where y/w is 1."),
    MIRRORED("Its image is mirrored. Column 0 is the left, where x/w is -1."),
    SWAPS_WIDTH_AND_HEIGHT("It scales x by the height and y by the width. Swap them."),
    LIMITS_COLUMNS_BY_HEIGHT("It draws only as many columns as there are rows. Limit columns by the width."),
    TRANSPOSES_THE_MATRIX("It reads the matrix column by column, not row by row."),
    NEVER_DIVIDES("It does not divide by w. A corner's place on screen is x/w and y/w."),
    SAMPLES_TOP_LEFT("It samples each pixel's top left corner, not its centre: half a pixel is missing."),
    SAMPLES_BOTTOM_LEFT("It samples each pixel's bottom left corner, not its centre: half a pixel is missing."),
    SAMPLES_BOTTOM_RIGHT("It samples each pixel's bottom right corner, not its centre: the half pixel is added twice."),
    SPANS_CENTRE_TO_CENTRE(
            "It scales by W - 1 and H - 1, which puts the edges of the view on the outer pixels' centres. Scale by W and H."),
    STOPS_SHORT("It leaves out the last column and row of each triangle's bounding box. Round the box outwards."),
    ROUNDS_VERTICES("It rounds vertices to whole pixels. Keep their fractions."),
    TRUNCATES_VERTICES("It cuts vertices down to whole pixels. Keep their fractions."),

    LAST_WINS("The last face that it draws wins. Test each pixel's depth, and store it with the id."),
    FIRST_WINS("The first face that it draws wins, whatever its depth. Keep the nearest at each pixel."),
    FARTHEST_WINS("The farthest face wins. Turn the depth test round."),
    IGNORES_THE_SIGN("It compares depths by their size, or as unsigned bits. But z/w runs from -1 to 1."),
    KEEPS_8_BITS("Its depths have only about 8 bits, too few to tell close faces apart. Keep them in floats."),

    ONE_DEPTH_A_FACE(
            "It gives each face one depth, as a painter's sort does, which fails where faces cross or overlap in a cycle. Interpolate z/w for each pixel."),
    DEPTH_OF_THE_FIRST_CORNER("It gives a whole face the depth of its first corner. Interpolate z/w for each pixel."),
    SORTS_BY_FARTHEST_CORNER(
            "It paints whole faces in the order of their farthest corners, which fails where faces cross or overlap in a cycle. Compare z/w at each pixel."),

    INTERPOLATES_Z(
            "It interpolates z, or the distance from the eye, linearly on screen. Interpolate z/w, which is linear there."),
    INTERPOLATES_W(
            "It interpolates w linearly on screen, and takes that for the depth. Interpolate z/w, which is linear there."),
    CORRECTS_DEPTH_FOR_PERSPECTIVE(
            "It interpolates z/w with perspective-correct weights, as it would a colour. Use the screen's weights: z/w is linear there already."),
    COMPARES_W("It compares w or 1/w, which is the same everywhere in a parallel view. Compare z/w."),

    HAS_NO_NEAR_PLANE("It draws what is closer than the near plane. Clip each face there."),
    HAS_NO_FAR_PLANE("It draws what is beyond the far plane. Clip each face there."),
    HAS_NO_PLANES("It clips at neither the near plane nor the far one. Clip each face at both."),
    NEVER_CLIPS("It does not clip at all, not even behind the eye. Clip at the near and far planes, then divide by w."),
    CLIPS_AT_ZERO("It puts the near plane at z = 0, as Direct3D does. Here it is at z = -w."),
    DROPS_FACES_IN_NEAR_PLANE("It drops what lies exactly in the near plane, which is in view. Test with <=, not <."),
    DROPS_FACES_IN_FAR_PLANE(
            "It drops what lies exactly in the far plane, which is in view. Test with <=, and clear the depths to infinity."),
    DROPS_FACES_IN_THE_PLANES(
            "It drops what lies exactly in the near or far plane, which is in view. Test with <=, not <."),
    DROPS_CUT_FACES("It drops a whole face if one corner is past the near or far plane. Clip the face instead."),
    DROPS_FACES_CUT_BY_NEAR(
            "It drops a whole face if one corner is closer than the near plane. Clip the face instead."),
    DROPS_FACES_THAT_LEAVE("It drops a whole face if one corner is out of view. Draw the part that is in view."),
    DROPS_FACES_WITH_NO_CORNER_IN_VIEW(
            "It drops a face if no corner is in view, though a part of it may be. Drop it only if all its corners are past the same plane."),
    RESTARTS_CLAMPED_SPANS(
            "Where a span starts left of the image, it moves the start to column 0. Advance the depth by as many columns."),

    DIVIDES_BEFORE_CLIPPING(
            "It divides by w before it clips, so a corner behind the eye lands on the wrong side of the screen. Clip at the near plane first."),
    DROPS_FACES_BEHIND(
            "It drops a whole face if one corner is behind the eye. Clip the face at the near plane instead."),

    TAKES_ALL_EDGES("It has no fill rule: it takes samples on every edge. Take them only on top edges and left edges."),
    TAKES_NO_EDGES(
            "It has no fill rule: it takes samples on no edge, which leaves cracks. Take them on top edges and left edges."),
    TAKES_BOTTOM_AND_LEFT(
            "It takes samples on bottom edges, not top ones. Its rule may be for an image with y upwards."),
    TAKES_TOP_AND_RIGHT("It takes samples on right edges, not left ones."),
    TAKES_BOTTOM_AND_RIGHT(
            "Its fill rule is the wrong way round: it takes bottom and right edges, not top and left ones."),

    DROPS_TINY_FACES(
            "It drops very small triangles, which can still cover a pixel's centre. Drop only those of no area."),

    LATER_WINS_TIES("Of faces at equal depth, the later wins. Replace a face only by one that is strictly nearer."),
    KEEPS_16_BITS("Its depths have only about 16 bits, too few to tell close faces apart. Keep them in floats."),

    HALVES_IN_INTEGERS("It halves the width or height in integers, so an odd size is half a pixel off. Divide by 2.0."),
    LIMITS_ROWS_BY_WIDTH("It draws only as many rows as there are columns. Limit rows by the height."),
    KEEPS_IDS_IN_A_BYTE("It keeps ids in one byte, so they start again after 255. Keep them in 32 bits."),
    KEEPS_IDS_IN_16_BITS("It keeps ids in 16 bits, so they start again after 65,535. Keep them in 32 bits."),

    IGNORES_THE_RANGE(
            "It takes the depths to be in OpenGL's range. In this view's, 0 <= z <= w is in view; if it is reversed, the greatest z/w is nearest."),

    CULLS_NOTHING("It draws back faces, though they are to be culled. Drop the triangles that appear clockwise."),
    CULLS_FRONT_FACES(
            "It culls the wrong side. Front faces are anticlockwise with y upwards, so clockwise in rows that count downwards."),
    CULLS_BY_SCREEN_AREA(
            "It takes the winding from corners divided by w, which turns it round for a face that reaches behind the eye. Clip first."),
    CULLS_UNASKED(
            "It drops triangles that appear clockwise, though it was not asked to. Draw both sides; or if it is meant to cull, say so with --cull."),
    CULLS_FRONT_FACES_UNASKED("It drops triangles that appear anticlockwise. Draw both sides of a face.");

    private final String sentence;

    Mistake(String sentence) {
        this.sentence = sentence;
    }

    /** What the renderer does, and what it should do. */
    public String sentence() {
        return sentence;
    }

    /** Whether a renderer can make it in such a view. */
    public boolean appliesTo(View view) {
        return switch (this) {
            case IGNORES_THE_SIGN, CLIPS_AT_ZERO -> view.depthRange() == DepthRange.OPENGL;
            case IGNORES_THE_RANGE -> view.depthRange() != DepthRange.OPENGL;
            case CULLS_NOTHING, CULLS_FRONT_FACES, CULLS_BY_SCREEN_AREA -> view.culling() != Culling.NONE;
            default -> true;
        };
    }

    /** Whether the other's sentence is true of a renderer with this mistake, and says less. */
    boolean includes(Mistake other) {
        List<Mistake> parts = switch (this) {
            case INTERPOLATES_W -> List.of(INTERPOLATES_Z);
            case HAS_NO_PLANES -> List.of(HAS_NO_NEAR_PLANE, HAS_NO_FAR_PLANE);
            case NEVER_CLIPS -> List.of(HAS_NO_PLANES, DIVIDES_BEFORE_CLIPPING);
            case DROPS_FACES_IN_THE_PLANES -> List.of(DROPS_FACES_IN_NEAR_PLANE, DROPS_FACES_IN_FAR_PLANE);
            case DROPS_FACES_THAT_LEAVE -> List.of(DROPS_CUT_FACES);
            case DROPS_CUT_FACES -> List.of(DROPS_FACES_CUT_BY_NEAR);
            case DROPS_FACES_CUT_BY_NEAR -> List.of(DROPS_FACES_BEHIND);
            default -> List.of();
        };
        return parts.stream().anyMatch(part -> part == other || part.includes(other));
    }
}
