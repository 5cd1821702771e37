package hsr.grading.pack;

import static hsr.checking.mistakes.Mistake.CLIPS_AT_ZERO;
import static hsr.checking.mistakes.Mistake.COMPARES_W;
import static hsr.checking.mistakes.Mistake.CORRECTS_DEPTH_FOR_PERSPECTIVE;
import static hsr.checking.mistakes.Mistake.CULLS_BY_SCREEN_AREA;
import static hsr.checking.mistakes.Mistake.CULLS_FRONT_FACES;
import static hsr.checking.mistakes.Mistake.CULLS_FRONT_FACES_UNASKED;
import static hsr.checking.mistakes.Mistake.CULLS_NOTHING;
import static hsr.checking.mistakes.Mistake.CULLS_UNASKED;
import static hsr.checking.mistakes.Mistake.DIVIDES_BEFORE_CLIPPING;
import static hsr.checking.mistakes.Mistake.DROPS_CUT_FACES;
import static hsr.checking.mistakes.Mistake.DROPS_FACES_BEHIND;
import static hsr.checking.mistakes.Mistake.DROPS_FACES_CUT_BY_NEAR;
import static hsr.checking.mistakes.Mistake.DROPS_FACES_IN_FAR_PLANE;
import static hsr.checking.mistakes.Mistake.DROPS_FACES_IN_NEAR_PLANE;
import static hsr.checking.mistakes.Mistake.DROPS_FACES_THAT_LEAVE;
import static hsr.checking.mistakes.Mistake.DROPS_FACES_WITH_NO_CORNER_IN_VIEW;
import static hsr.checking.mistakes.Mistake.DROPS_TINY_FACES;
import static hsr.checking.mistakes.Mistake.FARTHEST_WINS;
import static hsr.checking.mistakes.Mistake.FIRST_WINS;
import static hsr.checking.mistakes.Mistake.HALVES_IN_INTEGERS;
import static hsr.checking.mistakes.Mistake.HAS_NO_FAR_PLANE;
import static hsr.checking.mistakes.Mistake.HAS_NO_NEAR_PLANE;
import static hsr.checking.mistakes.Mistake.IGNORES_THE_RANGE;
import static hsr.checking.mistakes.Mistake.IGNORES_THE_SIGN;
import static hsr.checking.mistakes.Mistake.INTERPOLATES_Z;
import static hsr.checking.mistakes.Mistake.KEEPS_16_BITS;
import static hsr.checking.mistakes.Mistake.KEEPS_8_BITS;
import static hsr.checking.mistakes.Mistake.KEEPS_IDS_IN_A_BYTE;
import static hsr.checking.mistakes.Mistake.LAST_WINS;
import static hsr.checking.mistakes.Mistake.LATER_WINS_TIES;
import static hsr.checking.mistakes.Mistake.LIMITS_ROWS_BY_WIDTH;
import static hsr.checking.mistakes.Mistake.MIRRORED;
import static hsr.checking.mistakes.Mistake.NEVER_DIVIDES;
import static hsr.checking.mistakes.Mistake.ONE_DEPTH_A_FACE;
import static hsr.checking.mistakes.Mistake.RESTARTS_CLAMPED_SPANS;
import static hsr.checking.mistakes.Mistake.ROUNDS_VERTICES;
import static hsr.checking.mistakes.Mistake.SAMPLES_BOTTOM_LEFT;
import static hsr.checking.mistakes.Mistake.SAMPLES_BOTTOM_RIGHT;
import static hsr.checking.mistakes.Mistake.SAMPLES_TOP_LEFT;
import static hsr.checking.mistakes.Mistake.SPANS_CENTRE_TO_CENTRE;
import static hsr.checking.mistakes.Mistake.TAKES_ALL_EDGES;
import static hsr.checking.mistakes.Mistake.TAKES_BOTTOM_AND_LEFT;
import static hsr.checking.mistakes.Mistake.TAKES_NO_EDGES;
import static hsr.checking.mistakes.Mistake.TAKES_TOP_AND_RIGHT;
import static hsr.checking.mistakes.Mistake.TRANSPOSES_THE_MATRIX;
import static hsr.checking.mistakes.Mistake.TRUNCATES_VERTICES;
import static hsr.checking.mistakes.Mistake.UPSIDE_DOWN;
import static hsr.grading.pack.Skill.BEHIND_THE_EYE;
import static hsr.grading.pack.Skill.CLIPPING;
import static hsr.grading.pack.Skill.CULLING;
import static hsr.grading.pack.Skill.CYCLES;
import static hsr.grading.pack.Skill.DEPTH_ORDER;
import static hsr.grading.pack.Skill.DEPTH_RANGES;
import static hsr.grading.pack.Skill.FILL_RULE;
import static hsr.grading.pack.Skill.PERSPECTIVE_DEPTH;
import static hsr.grading.pack.Skill.PIERCING;
import static hsr.grading.pack.Skill.PIXEL_CENTRES;
import static hsr.grading.pack.Skill.SHARED_EDGES;
import static hsr.grading.pack.Skill.SIZES;
import static hsr.grading.pack.Skill.TIES;
import static hsr.grading.pack.WideScenes.apart;
import static hsr.grading.pack.WideScenes.aroundThePlanes;
import static hsr.grading.pack.WideScenes.copies;
import static hsr.grading.pack.WideScenes.crossing;
import static hsr.grading.pack.WideScenes.crossingPastTheSides;
import static hsr.grading.pack.WideScenes.culled;
import static hsr.grading.pack.WideScenes.cutBy;
import static hsr.grading.pack.WideScenes.cutByBoth;
import static hsr.grading.pack.WideScenes.hangingFromAbove;
import static hsr.grading.pack.WideScenes.inRange;
import static hsr.grading.pack.WideScenes.layers;
import static hsr.grading.pack.WideScenes.overEachSide;
import static hsr.grading.pack.WideScenes.pastTheSides;
import static hsr.grading.pack.WideScenes.reachingBehind;
import static hsr.grading.pack.WideScenes.ring;
import static hsr.grading.pack.WideScenes.shrunk;
import static hsr.grading.pack.WideScenes.toTheBorders;
import static hsr.grading.pack.WideScenes.withBackdrop;
import static hsr.model.DepthRange.REVERSED;
import static hsr.model.DepthRange.ZERO_ONE;

import hsr.checking.mistakes.Mistake;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Specimen;
import hsr.model.DepthRange;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The pack's scenes, skill by skill, each with the mistakes that it has to show. A change needs a new version. */
final class Designs {
    static final List<Design> ALL = List.of(
            design(
                    PIXEL_CENTRES,
                    dice -> apart(new Draft(dice, Lens::parallel), 1),
                    UPSIDE_DOWN,
                    MIRRORED,
                    SAMPLES_TOP_LEFT,
                    SAMPLES_BOTTOM_LEFT,
                    SAMPLES_BOTTOM_RIGHT,
                    CULLS_FRONT_FACES_UNASKED),
            design(
                    PIXEL_CENTRES,
                    dice -> apart(new Draft(dice, Lens::wide), 1),
                    TRANSPOSES_THE_MATRIX,
                    NEVER_DIVIDES,
                    ROUNDS_VERTICES,
                    CULLS_UNASKED),
            design(
                    PIXEL_CENTRES,
                    dice -> apart(new Draft(dice, Lens::wide), 2),
                    TRUNCATES_VERTICES,
                    SPANS_CENTRE_TO_CENTRE),
            design(
                    PIXEL_CENTRES,
                    dice -> apart(new Draft(dice, Lens::telephoto), 3),
                    CULLS_UNASKED,
                    CULLS_FRONT_FACES_UNASKED),
            design(PIXEL_CENTRES, dice -> toTheBorders(new Draft(dice, Lens::parallel))),
            design(
                    DEPTH_ORDER,
                    dice -> layers(new Draft(dice, Lens::telephoto), 2, 0.2, 0.4),
                    LAST_WINS,
                    FARTHEST_WINS),
            design(
                    DEPTH_ORDER,
                    dice -> layers(new Draft(dice, Lens::telephoto), 2, 0.2, 0.4),
                    FIRST_WINS,
                    FARTHEST_WINS),
            design(DEPTH_ORDER, dice -> layers(new Draft(dice, Lens::wide), 3, 0.2, 0.2), LAST_WINS, FIRST_WINS),
            design(DEPTH_ORDER, dice -> layers(new Draft(dice, Lens::telephoto), 5, 0.2, 0.02), LAST_WINS, FIRST_WINS),
            design(DEPTH_ORDER, dice -> layers(new Draft(dice, Lens::telephoto), 4, 0.2, 0.002), KEEPS_8_BITS),
            design(
                    DEPTH_ORDER,
                    dice -> layers(new Draft(dice, Lens::telephoto), 3, -0.8, 0.3),
                    IGNORES_THE_SIGN,
                    CLIPS_AT_ZERO),
            design(PIERCING, dice -> crossing(new Draft(dice, Lens::telephoto), 2, 0.03), ONE_DEPTH_A_FACE),
            design(PIERCING, dice -> crossing(new Draft(dice, Lens::telephoto), 2, 0.03), ONE_DEPTH_A_FACE),
            design(PIERCING, dice -> crossing(new Draft(dice, Lens::telephoto), 3, 0.03), ONE_DEPTH_A_FACE),
            design(PIERCING, dice -> crossing(new Draft(dice, Lens::telephoto), 3, 0.03), ONE_DEPTH_A_FACE),
            design(CYCLES, dice -> ring(new Draft(dice, Lens::telephoto), 3)),
            design(CYCLES, dice -> ring(new Draft(dice, Lens::telephoto), 3)),
            design(CYCLES, dice -> ring(new Draft(dice, Lens::telephoto), 4)),
            design(
                    PERSPECTIVE_DEPTH,
                    dice -> crossing(new Draft(dice, Lens::wide), 2, 0.06),
                    INTERPOLATES_Z,
                    CORRECTS_DEPTH_FOR_PERSPECTIVE),
            design(
                    PERSPECTIVE_DEPTH,
                    dice -> crossing(new Draft(dice, Lens::wide), 2, 0.06),
                    INTERPOLATES_Z,
                    CORRECTS_DEPTH_FOR_PERSPECTIVE),
            design(PERSPECTIVE_DEPTH, dice -> crossing(new Draft(dice, Lens::wide), 3, 0.06), INTERPOLATES_Z),
            design(
                    PERSPECTIVE_DEPTH,
                    dice -> layers(new Draft(dice, Lens::parallel), 3, 0.2, 0.2),
                    COMPARES_W,
                    LAST_WINS),
            design(PERSPECTIVE_DEPTH, dice -> crossing(new Draft(dice, Lens::parallel), 2, 0.03), COMPARES_W),
            design(
                    CLIPPING,
                    dice -> cutBy(new Draft(dice, Lens::shallow), -1).finish(),
                    HAS_NO_NEAR_PLANE,
                    DROPS_FACES_CUT_BY_NEAR,
                    CLIPS_AT_ZERO),
            design(
                    CLIPPING,
                    dice -> cutBy(new Draft(dice, Lens::shallow), 1).finish(),
                    HAS_NO_FAR_PLANE,
                    DROPS_CUT_FACES),
            design(
                    CLIPPING,
                    dice -> cutBy(cutBy(new Draft(dice, Lens::parallel), 1), -1).finish(),
                    HAS_NO_NEAR_PLANE,
                    HAS_NO_FAR_PLANE),
            design(
                    CLIPPING,
                    dice -> aroundThePlanes(new Draft(dice, Lens::shallow)),
                    HAS_NO_NEAR_PLANE,
                    HAS_NO_FAR_PLANE),
            design(
                    CLIPPING,
                    dice -> pastTheSides(new Draft(dice, Lens::wide)),
                    DROPS_FACES_THAT_LEAVE,
                    DROPS_FACES_WITH_NO_CORNER_IN_VIEW),
            design(CLIPPING, dice -> cutByBoth(new Draft(dice, Lens::parallel))),
            design(CLIPPING, dice -> overEachSide(new Draft(dice, Lens::wide)), DROPS_FACES_THAT_LEAVE),
            design(CLIPPING, dice -> crossingPastTheSides(new Draft(dice, Lens::wide)), RESTARTS_CLAMPED_SPANS),
            design(
                    CLIPPING,
                    dice -> ExactScenes.level(dice, -1, 1),
                    DROPS_FACES_IN_NEAR_PLANE,
                    DROPS_FACES_IN_FAR_PLANE),
            design(
                    CLIPPING,
                    dice -> ExactScenes.level(dice, -1 - 0x1p-16, 1 + 0x1p-16, 0.5),
                    HAS_NO_NEAR_PLANE,
                    HAS_NO_FAR_PLANE),
            design(
                    BEHIND_THE_EYE,
                    dice -> reachingBehind(new Draft(dice, Lens::wide), 1, 0.04).finish(),
                    DIVIDES_BEFORE_CLIPPING,
                    DROPS_FACES_BEHIND),
            design(
                    BEHIND_THE_EYE,
                    dice -> reachingBehind(new Draft(dice, Lens::wide), 2, 0.04).finish(),
                    DIVIDES_BEFORE_CLIPPING,
                    DROPS_FACES_BEHIND),
            design(
                    BEHIND_THE_EYE,
                    dice -> withBackdrop(reachingBehind(new Draft(dice, Lens::wide), 1, 0.1))
                            .finish(),
                    DIVIDES_BEFORE_CLIPPING,
                    HAS_NO_NEAR_PLANE),
            design(
                    BEHIND_THE_EYE,
                    dice -> withBackdrop(reachingBehind(new Draft(dice, Lens::wide), 2, 0.1))
                            .finish(),
                    DIVIDES_BEFORE_CLIPPING,
                    HAS_NO_NEAR_PLANE),
            design(
                    BEHIND_THE_EYE,
                    dice -> shrunk(
                            reachingBehind(new Draft(dice, Lens::wide), 1, 0.04).finish()),
                    DIVIDES_BEFORE_CLIPPING),
            design(FILL_RULE, dice -> ExactScenes.onCentres(dice, 0), TAKES_ALL_EDGES, TAKES_NO_EDGES),
            design(FILL_RULE, dice -> ExactScenes.onCentres(dice, 2), TAKES_ALL_EDGES, TAKES_NO_EDGES),
            design(FILL_RULE, dice -> ExactScenes.allOnCentres(dice), TAKES_BOTTOM_AND_LEFT, TAKES_TOP_AND_RIGHT),
            design(SHARED_EDGES, dice -> ExactScenes.mesh(dice, 8, 0, 4, 0.5), TAKES_NO_EDGES, TAKES_ALL_EDGES),
            design(SHARED_EDGES, dice -> ExactScenes.mesh(dice, 8, 1, 4, 0), TAKES_NO_EDGES),
            design(SHARED_EDGES, dice -> ExactScenes.mesh(dice, 8, 3, 3, 0), TAKES_NO_EDGES),
            design(SHARED_EDGES, dice -> ExactScenes.mesh(dice, 16, 3, 4, 0.5), TAKES_NO_EDGES),
            design(SHARED_EDGES, dice -> ExactScenes.mesh(dice, 2, 3, 4, 0), DROPS_TINY_FACES),
            design(SHARED_EDGES, ExactScenes::withoutArea),
            design(TIES, dice -> ExactScenes.level(dice, 0, 0), LATER_WINS_TIES),
            design(TIES, dice -> ExactScenes.level(dice, -0.5, -0.5, -0.5, -0.5), LATER_WINS_TIES),
            design(TIES, dice -> copies(new Draft(dice, Lens::wide)), LATER_WINS_TIES),
            design(
                    TIES,
                    dice -> ExactScenes.level(dice, 0.5 + 0x1p-18, 0.5 + 0x2p-18, 0.5 + 0x3p-18),
                    KEEPS_16_BITS,
                    LAST_WINS),
            design(SIZES, dice -> toTheBorders(new Draft(dice, own -> Lens.parallel(own, 31, 23))), HALVES_IN_INTEGERS),
            design(SIZES, dice -> toTheBorders(new Draft(dice, own -> Lens.wide(own, 21, 35))), LIMITS_ROWS_BY_WIDTH),
            design(
                    SIZES,
                    dice -> crossing(new Draft(dice, own -> Lens.parallel(own, 27, 37)), 3, 0.03),
                    ONE_DEPTH_A_FACE),
            design(SIZES, dice -> overEachSide(new Draft(dice, own -> Lens.wide(own, 23, 38))), LIMITS_ROWS_BY_WIDTH),
            design(SIZES, dice -> toTheBorders(new Draft(dice, own -> Lens.wide(own, 331, 303)))),
            design(SIZES, dice -> toTheBorders(new Draft(dice, own -> Lens.parallel(own, 2051, 6)))),
            design(SIZES, dice -> toTheBorders(new Draft(dice, own -> Lens.parallel(own, 6, 2051)))),
            design(
                    SIZES,
                    dice -> hangingFromAbove(new Draft(dice, own -> Lens.wide(own, 19, 41))),
                    LIMITS_ROWS_BY_WIDTH),
            design(SIZES, ExactScenes::crowd, KEEPS_IDS_IN_A_BYTE),
            aroundThePlanesOf(ZERO_ONE),
            behindTheEyeOf(ZERO_ONE),
            inThePlanesOf(ZERO_ONE),
            aroundThePlanesOf(REVERSED),
            behindTheEyeOf(REVERSED),
            inThePlanesOf(REVERSED),
            design(
                    CULLING,
                    dice -> culled(apart(new Draft(dice, Lens::parallel), 2)),
                    CULLS_NOTHING,
                    CULLS_FRONT_FACES),
            design(
                    CULLING,
                    dice -> culled(layers(new Draft(dice, Lens::wide), 4, 0.2, 0.15)),
                    CULLS_NOTHING,
                    CULLS_FRONT_FACES),
            design(
                    CULLING,
                    dice -> culled(withBackdrop(reachingBehind(new Draft(dice, Lens::wide), 1, 0.04))
                            .finish()),
                    CULLS_BY_SCREEN_AREA));

    private Designs() {}

    private static Design aroundThePlanesOf(DepthRange range) {
        return design(
                DEPTH_RANGES,
                dice -> inRange(range, aroundThePlanes(new Draft(dice, Lens::shallow))),
                IGNORES_THE_RANGE,
                HAS_NO_NEAR_PLANE,
                HAS_NO_FAR_PLANE);
    }

    private static Design behindTheEyeOf(DepthRange range) {
        return design(
                DEPTH_RANGES,
                dice -> inRange(
                        range,
                        withBackdrop(reachingBehind(new Draft(dice, Lens::wide), 1, 0.1))
                                .finish()),
                IGNORES_THE_RANGE,
                FARTHEST_WINS);
    }

    private static Design inThePlanesOf(DepthRange range) {
        return design(
                DEPTH_RANGES,
                dice -> inRange(range, ExactScenes.level(dice, -1, 1)),
                DROPS_FACES_IN_NEAR_PLANE,
                DROPS_FACES_IN_FAR_PLANE,
                FARTHEST_WINS);
    }

    private static Design design(Skill skill, Function<Dice, Optional<Specimen>> tries, Mistake... shows) {
        return new Design(skill, tries, List.of(shows));
    }
}
