package hsr.grading.pack;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.algorithm.reference.Reference;
import hsr.model.Difference;
import hsr.model.Job;
import hsr.model.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
    static final Pack PACK = Pack.of(Pack.USUAL_SEED);

    private static DoubleStream numbersOf(Exercise exercise) {
        Scene scene = exercise.scene();
        return DoubleStream.concat(
                Arrays.stream(exercise.view().matrix()),
                IntStream.range(0, 9 * scene.triangleCount())
                        .mapToDouble(k -> scene.coordinate(scene.vertex(k / 9, k / 3 % 3), k % 3)));
    }

    private static int hashOf(Pack pack) {
        return Arrays.hashCode(
                pack.exercises().stream().flatMapToDouble(PackTest::numbersOf).toArray());
    }

    private static Stream<Bug> bugsThatPass(Pack pack) {
        return Arrays.stream(Bug.values())
                .filter(bug -> pack.exercises().stream()
                        .allMatch(
                                exercise -> Rasteriser.render(exercise.scene(), exercise.view(), Rasteriser.COARSE, bug)
                                        .equals(exercise.answer())));
    }

    @Test
    void noPlantedBugGetsFullMarks() {
        assertThat(bugsThatPass(PACK)).isEmpty();
    }

    /** Users compare scorecards by version and seed. If this fails, raise the version. */
    @Test
    void aVersionAndASeedAreAlwaysTheSameNumbers() {
        assertThat(Pack.VERSION + ": " + hashOf(PACK)).isEqualTo("2: -2016809396");
    }

    @Test
    @Tag("slow")
    void theAnswersAreTheReferences() {
        for (Exercise exercise : PACK.exercises()) {
            assertThat(new Reference().prepare(exercise.scene(), new Job()).render(exercise.view(), new Job()))
                    .as(exercise.name())
                    .isEqualTo(exercise.answer());
        }
    }

    @Test
    void turningFacesToTheEyeChangesNoAnswer() {
        List<Exercise> culled = PACK.alwaysCulled().exercises();
        assertThat(culled).allMatch(exercise -> exercise.view().cullsBackFaces());
        assertThat(culled.stream().map(Exercise::answer))
                .containsExactlyElementsOf(
                        PACK.exercises().stream().map(Exercise::answer).toList());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, Long.MAX_VALUE})
    void everySeedGivesOtherFloatsThatEveryBugSpoilsAndCoarseRoundingCannot(long seed) {
        Pack pack = Pack.of(seed);
        assertThat(hashOf(pack)).isNotEqualTo(hashOf(PACK));
        assertThat(pack.exercises().stream().map(Exercise::name))
                .containsExactlyElementsOf(
                        PACK.exercises().stream().map(Exercise::name).toList());
        for (Exercise exercise : pack.exercises()) {
            assertThat(numbersOf(exercise)).allMatch(number -> (double) number.floatValue() == number);
            assertThat(Difference.between(
                            exercise.answer(), Rasteriser.render(exercise.scene(), exercise.view(), Rasteriser.COARSE)))
                    .as(exercise.name())
                    .isEmpty();
        }
        assertThat(bugsThatPass(pack)).isEmpty();
    }
}
