package hsr.grading.pack;

import hsr.model.IdImage;

/** Ways in which renderers go wrong, each of which {@link Imitation} can copy. */
public enum Mistake {
    DRAWS_NOTHING(
            Skill.PIXEL_CENTRES,
            "It draws nothing. Check what the depths are cleared to, and the direction of their test."),
    SKIPS_THE_FIRST(Skill.PIXEL_CENTRES, "It never draws the scene's first triangle."),
    SKIPS_THE_LAST(Skill.PIXEL_CENTRES, "It never draws the scene's last triangle."),
    COUNTS_FROM_ONE(Skill.PIXEL_CENTRES, "It counts triangles from 1, not from 0."),
    COUNTS_FROM_ONE_ON_ZERO(
            Skill.PIXEL_CENTRES,
            "It counts triangles from 1 and writes 0 for nothing, where they count from 0 and nothing is -1."),
    CLEARS_TO_ZERO(Skill.PIXEL_CENTRES, "It writes 0 where nothing is seen, not -1."),
    UPSIDE_DOWN(Skill.PIXEL_CENTRES, "Its image is upside down. Row 0 is the top, where y/w is 1."),
    MIRRORED(Skill.PIXEL_CENTRES, "Its image is mirrored. Column 0 is the left, where x/w is -1."),
    TRANSPOSES_THE_MATRIX(Skill.PIXEL_CENTRES, "It reads the matrix column by column, not row by row."),
    NEVER_DIVIDES(Skill.PIXEL_CENTRES, "It does not divide by w."),
    SAMPLES_TOP_LEFT(
            Skill.PIXEL_CENTRES, "It samples each pixel's top left corner, not its centre: half a pixel is missing."),
    SAMPLES_BOTTOM_LEFT(
            Skill.PIXEL_CENTRES,
            "It samples each pixel's bottom left corner, not its centre: half a pixel is missing."),
    SAMPLES_BOTTOM_RIGHT(
            Skill.PIXEL_CENTRES,
            "It samples each pixel's bottom right corner, not its centre: the half pixel is added twice."),
    SPANS_CENTRE_TO_CENTRE(
            Skill.PIXEL_CENTRES,
            "It scales by W - 1 and H - 1, which puts the edges of the view on the outer pixels' centres."),
    ROUNDS_VERTICES(Skill.PIXEL_CENTRES, "It rounds vertices to whole pixels."),
    TRUNCATES_VERTICES(Skill.PIXEL_CENTRES, "It cuts vertices down to whole pixels."),
    LAST_WINS(Skill.DEPTH_ORDER, "The last face that it draws wins: depths are not tested, or not stored."),
    FIRST_WINS(Skill.DEPTH_ORDER, "The first face that it draws wins, whatever its depth."),
    FARTHEST_WINS(Skill.DEPTH_ORDER, "The farthest face wins: the depth test is the wrong way round."),
    IGNORES_THE_SIGN(
            Skill.DEPTH_ORDER, "It compares depths by their size, or as unsigned bits. But z/w runs from -1 to 1."),
    KEEPS_8_BITS(Skill.DEPTH_ORDER, "Its depths have only about 8 bits, too few to tell close faces apart."),
    ONE_DEPTH_A_FACE(
            Skill.PIERCING,
            "It gives each face one depth, as a painter's sort does, so it cannot show faces that cross or overlap in a cycle."),
    SORTS_BY_FARTHEST_CORNER(
            Skill.PIERCING,
            "It paints whole faces in the order of their farthest corners, so it cannot show faces that cross or overlap in a cycle."),
    INTERPOLATES_Z(
            Skill.PERSPECTIVE_DEPTH,
            "It interpolates z, or the distance from the eye, linearly on screen. Only z/w is linear there."),
    INTERPOLATES_W(
            Skill.PERSPECTIVE_DEPTH,
            "It interpolates w linearly on screen, and takes that for the depth. Only z/w is linear there."),
    CORRECTS_DEPTH_FOR_PERSPECTIVE(
            Skill.PERSPECTIVE_DEPTH,
            "It interpolates z/w with perspective-correct weights, as it would a colour. But z/w is linear on screen already."),
    COMPARES_W(
            Skill.PERSPECTIVE_DEPTH,
            "It compares w or 1/w, which is the same everywhere in a parallel view. Compare z/w."),
    HAS_NO_NEAR_PLANE(Skill.CLIPPING, "It draws what is closer than the near plane, where z < -w."),
    HAS_NO_FAR_PLANE(Skill.CLIPPING, "It draws what is beyond the far plane, where z > w."),
    HAS_NO_PLANES(Skill.CLIPPING, "It clips at neither the near plane nor the far one."),
    CLIPS_AT_ZERO(Skill.CLIPPING, "It puts the near plane at z = 0, as Direct3D does. Here it is at z = -w."),
    DROPS_CUT_FACES(Skill.CLIPPING, "It drops a whole face if one corner is past the near or far plane."),
    DROPS_FACES_CUT_BY_NEAR(Skill.CLIPPING, "It drops a whole face if one corner is closer than the near plane."),
    DROPS_FACES_THAT_LEAVE(Skill.CLIPPING, "It drops a whole face if one corner is out of view."),
    RESTARTS_CLAMPED_SPANS(
            Skill.CLIPPING,
            "Where a span starts left of the image, it moves the start to column 0 and does not advance the depth."),
    DIVIDES_BEFORE_CLIPPING(
            Skill.BEHIND_THE_EYE,
            "It divides by w before it clips, so a corner behind the eye lands on the wrong side of the screen."),
    DROPS_FACES_BEHIND(Skill.BEHIND_THE_EYE, "It drops a whole face if one corner is behind the eye."),
    TAKES_ALL_EDGES(
            Skill.FILL_RULE,
            "It has no fill rule: it takes samples on every edge. Take them only on top edges and left edges."),
    TAKES_NO_EDGES(
            Skill.FILL_RULE,
            "It has no fill rule: it takes samples on no edge, which leaves cracks. Take them on top edges and left edges."),
    TAKES_BOTTOM_AND_LEFT(
            Skill.FILL_RULE,
            "It takes samples on bottom edges, not top ones. Its rule may be for an image with y upwards."),
    TAKES_TOP_AND_RIGHT(Skill.FILL_RULE, "It takes samples on right edges, not left ones."),
    TAKES_BOTTOM_AND_RIGHT(
            Skill.FILL_RULE,
            "Its fill rule is the wrong way round: it takes bottom and right edges, not top and left ones."),
    KEEPS_IDS_IN_A_BYTE(Skill.SHARED_EDGES, "It keeps ids in one byte, so they start again after 255."),
    DROPS_TINY_FACES(Skill.SHARED_EDGES, "It drops very small triangles, which can still cover a pixel's centre."),
    LATER_WINS_TIES(Skill.TIES, "Of faces at equal depth, the later wins. Test with <, not <=."),
    CULLS_NOTHING(Skill.CULLING, "It draws back faces, though it claims to cull."),
    CULLS_FRONT_FACES(
            Skill.CULLING,
            "It culls the wrong side. Front faces are anticlockwise with y upwards, so clockwise in rows that count downwards."),
    CULLS_BY_SCREEN_AREA(
            Skill.CULLING,
            "It takes the winding from corners divided by w, which turns it round for a face that reaches behind the eye."),
    CULLS_UNASKED(
            Skill.CULLING,
            "It drops triangles that appear clockwise, though it was not asked to. Draw both sides; or if a command always culls, say so with --cull."),
    CULLS_FRONT_FACES_UNASKED(
            Skill.CULLING, "It drops triangles that appear anticlockwise. Both sides of a face are seen.");

    private final Skill skill;
    private final String sentence;

    Mistake(Skill skill, String sentence) {
        this.skill = skill;
        this.sentence = sentence;
    }

    /** The skill that it is a lack of. It may spoil the scenes of others too. */
    public Skill skill() {
        return skill;
    }

    public String sentence() {
        return sentence;
    }

    /** What a renderer with this one mistake makes of an exercise. */
    public IdImage imitate(Exercise exercise) {
        return new Imitation(this, exercise.scene(), exercise.view()).image();
    }
}
