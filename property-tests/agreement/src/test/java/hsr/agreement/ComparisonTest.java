package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.algorithm.spoiled.Spoiled;
import hsr.checking.Catalogue;
import hsr.checking.Comparison;
import hsr.checking.Entrant;
import hsr.checking.Truth;
import hsr.harness.IdKind;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.harness.Status;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Parameters;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComparisonTest {
    /** Its first triangle fills the view. */
    private static final Scene QUAD = Scene.builder()
            .polygon(new Vector3(-9, -9, 0), new Vector3(30, -9, 0), new Vector3(-9, 30, 0), new Vector3(-20, 0, 0))
            .build();

    private static final View VIEW = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, 3, 2);

    private record Fake(String name, boolean isExact, Renderer renderer) implements Algorithm {
        @Override
        public String summary() {
            return "a stand-in";
        }

        @Override
        public Renderer prepare(Scene scene, Job job) {
            return renderer;
        }

        @Override
        public Algorithm with(Parameters parameters) {
            return new Fake(
                    name + parameters.integer("a", 0, 0, 9) + parameters.integer("b", 0, 0, 9), isExact, renderer);
        }
    }

    private static Entrant entrant(String name, boolean exact, Renderer renderer) {
        return new Entrant(name, new Fake(name, exact, renderer));
    }

    private static Entrant showing(String name, boolean exact, int id) {
        return entrant(name, exact, (view, job) -> new IdImage(view).map(nothing -> id));
    }

    private static Comparison compare(IdKind kind, Entrant... entrants) {
        return compare(Runs.CATALOGUE, kind, List.of(entrants));
    }

    private static Comparison compare(Catalogue catalogue, IdKind kind, List<Entrant> entrants) {
        return Comparison.of(
                new Comparison.Request(entrants, catalogue, kind, new Runner(1, 1, 1), 0), QUAD, VIEW, entrant -> {});
    }

    private static List<String> wrongIn(Comparison comparison) {
        return comparison.results().stream()
                .filter(result -> result.difference().isPresent())
                .map(result -> result.entrant().label())
                .toList();
    }

    private static Catalogue withSpoiled(String... names) {
        return new Catalogue(Runs.CATALOGUE.algorithms().stream()
                .map(sound -> List.of(names).contains(sound.name()) ? new Spoiled(sound) : sound)
                .toList());
    }

    @Test
    void theReferenceIsTheBaselineIfItRan() {
        Comparison comparison = compare(Runs.CATALOGUE, IdKind.FACE, Runs.CATALOGUE.findAll("bsp,reference"));
        assertThat(comparison.baseline().label()).isEqualTo("reference");
        assertThat(comparison.baseline().witness()).isEqualTo("bsp");
    }

    @Test
    void aPluginIsNeverTheBaseline() {
        Entrant mine = showing("mine", true, -1);
        for (Comparison comparison :
                List.of(compare(IdKind.FACE, mine), compare(IdKind.FACE, mine, Runs.CATALOGUE.find("z-buffer")))) {
            assertThat(comparison.results()).hasSize(2);
            assertThat(comparison.baseline().label()).isEqualTo("z-buffer");
            assertThat(wrongIn(comparison)).containsExactly("mine");
            assertThat(comparison.agree()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"bsp,newell|bsp,newell|ray-cast", "bsp,watkins|bsp|watkins", "ray-cast|ray-cast|z-buffer:coarse=on"
            })
    void builtInAlgorithmsThatShareAFaultAreBlamedForIt(String asked, String spoiled, String baseline) {
        Catalogue catalogue = withSpoiled(spoiled.split(",", -1));
        Comparison comparison = compare(catalogue, IdKind.FACE, catalogue.findAll(asked));
        assertThat(comparison.results()).hasSameSizeAs(asked.split(",", -1));
        assertThat(wrongIn(comparison)).containsExactly(spoiled.split(",", -1));
        assertThat(comparison.baseline().label()).isEqualTo(baseline);
        assertThat(comparison.agree()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"z-buffer", "ray-cast"})
    void theTruthOutlivesAFaultInEitherFamily(String spoiled) {
        assertThat(new Truth(withSpoiled(spoiled), QUAD, 1, 60).imageOf(VIEW))
                .isEqualTo(new IdImage(VIEW).map(nothing -> 0));
    }

    @Test
    void twoTrianglesOfOneFaceDifferOnlyAsTriangles() {
        assertThat(compare(IdKind.FACE, showing("a", true, 0), showing("b", true, 1))
                        .agree())
                .isTrue();
        assertThat(compare(IdKind.TRIANGLE, showing("a", true, 0), showing("b", true, 1))
                        .agree())
                .isFalse();
    }

    @Test
    void anApproximateAlgorithmGetsAnExactImageToDifferFrom() {
        Comparison comparison = compare(IdKind.FACE, showing("rough", false, -1));
        assertThat(comparison.baseline().label()).isEqualTo("z-buffer");
        assertThat(comparison.results().get(1).difference()).isPresent();
        assertThat(comparison.agree()).isTrue();
    }

    @Test
    void failuresAreResultsAndTheOthersGoOn() {
        Comparison comparison = compare(
                IdKind.FACE,
                entrant("endless", true, (view, job) -> {
                    while (true) {
                        job.checkpoint();
                    }
                }),
                entrant("greedy", true, (view, job) -> {
                    throw new OutOfMemoryError();
                }),
                entrant("broken", true, (view, job) -> null),
                entrant("small", true, (view, job) -> new IdImage(1, 1)),
                showing("wild", true, 2),
                showing("fine", true, 0));
        assertThat(comparison.results().subList(1, 6))
                .extracting(result -> ((Outcome.Failed<?>) result.outcome()).status())
                .containsExactly(Status.TIMEOUT, Status.LIMIT, Status.ERROR, Status.ERROR, Status.ERROR);
        assertThat(comparison.results().get(6).outcome().result()).isPresent();
        assertThat(comparison.agree()).isFalse();
    }

    @Test
    void repeatedFramesGiveTheMedianOfTheLaterHalf() {
        AtomicInteger frames = new AtomicInteger();
        Renderer counting = (view, job) -> {
            frames.incrementAndGet();
            return new IdImage(view);
        };
        assertThat(new Runner(1, 60, 5)
                        .run(new Fake("a", true, counting), QUAD, VIEW)
                        .result())
                .isPresent();
        assertThat(frames).hasValue(5);
        assertThat(Runner.medianOfLaterHalf(List.of(90.0, 80.0, 3.0, 7.0, 5.0))).isEqualTo(5);
        assertThat(Runner.medianOfLaterHalf(List.of(90.0, 80.0, 3.0, 7.0))).isEqualTo(5);
    }

    @Test
    void aWarmUpIsNotAmongTheTimedFramesButItsImagesCount() {
        AtomicInteger frames = new AtomicInteger();
        Renderer wrongAtFirst = (view, job) -> new IdImage(view).map(id -> frames.get() == 0 ? 0 : id);
        Renderer counting = (view, job) -> {
            IdImage image = wrongAtFirst.render(view, job);
            frames.incrementAndGet();
            return image;
        };
        Runner runner = new Runner(1, 60, 3).warmingUpWithin(Double.MIN_VALUE);
        assertThat(runner.run(new Fake("a", true, counting), QUAD, VIEW)).isEqualTo(Runner.framesDiffer());
        Outcome.Cost cost = ((Outcome.Finished<IdImage>) runner.run(new Fake("a", true, counting), QUAD, VIEW)).cost();
        assertThat(frames).hasValue(8);
        assertThat(cost.frames()).isEqualTo(3);
        assertThat(cost.warmUp()).extracting("steady", "frames").containsExactly(false, 1);
    }

    @Test
    void listsOfAlgorithmsKeepTheirParametersTogether() {
        Catalogue catalogue = new Catalogue(List.of(
                showing("x", true, 0).algorithm(), showing("y", false, 0).algorithm()));
        assertThat(catalogue.findAll("x:a=1,b=2,y:b=3, x,x"))
                .extracting(entrant -> entrant.algorithm().name())
                .containsExactly("x12", "y03", "x00");
        assertThat(catalogue.defaults()).extracting(Entrant::label).containsExactly("x");
        assertThatThrownBy(() -> catalogue.find("z")).hasMessage("unknown algorithm 'z'; there are x, y");
    }

    @Test
    void allWarmUpBeforeAnyIsTimedAndAWrongImageThenCountsToo() {
        List<String> calls = new ArrayList<>();
        Entrant steady = entrant("steady", true, (view, job) -> {
            calls.add("steady");
            return new IdImage(view);
        });
        Entrant fickle = entrant("fickle", true, (view, job) -> {
            calls.add("fickle");
            return new IdImage(view).map(id -> calls.size() > 2 ? id : 0);
        });
        Comparison comparison = Comparison.of(
                new Comparison.Request(
                        List.of(steady, fickle), Runs.CATALOGUE, IdKind.FACE, new Runner(1, 60, 2), Double.MIN_VALUE),
                QUAD,
                VIEW,
                entrant -> {});
        assertThat(calls).containsExactly("steady", "fickle", "steady", "steady", "fickle", "fickle");
        assertThat(comparison.results().get(2).outcome()).isEqualTo(Runner.framesDiffer());
        assertThat(comparison.agree()).isFalse();
    }
}
