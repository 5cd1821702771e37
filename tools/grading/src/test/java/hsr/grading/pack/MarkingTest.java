package hsr.grading.pack;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.Entrant;
import hsr.checking.mistakes.Imitations;
import hsr.checking.mistakes.Mistake;
import hsr.grading.Grader;
import hsr.grading.Mark;
import hsr.grading.Scorecard;
import hsr.grading.sheet.ClassList;
import hsr.grading.sheet.JUnitXml;
import hsr.grading.sheet.ScorePage;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.function.BiFunction;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

@Tag("slow")
class MarkingTest {
    /** Without the large images, which take long to imitate and have no known mistake of their own. */
    private static final Grader GRADER = new Grader(
            new Pack(
                    Pack.USUAL_SEED,
                    PackTest.PACK.exercises().stream()
                            .filter(exercise ->
                                    exercise.view().width() * exercise.view().height() <= 64 * 64)
                            .toList()),
            60);

    private record Fake(BiFunction<Scene, View, IdImage> images) implements Algorithm {
        @Override
        public String name() {
            return "fake";
        }

        @Override
        public String summary() {
            return "made for a test";
        }

        @Override
        public Renderer prepare(Scene scene, Job job) {
            return (view, frame) -> images.apply(scene, view);
        }
    }

    private static Scorecard grade(String name, BiFunction<Scene, View, IdImage> images) {
        return GRADER.grade(List.of(new Entrant(name, new Fake(images))), new Job(2), (examinee, skill) -> {})
                .get(0);
    }

    @Test
    void aCoarseButSoundRendererPassesEverySkill() {
        assertThat(grade("coarse", (scene, view) -> Rasteriser.render(scene, view, Rasteriser.COARSE))
                        .score())
                .isEqualTo("13 of 13 skills pass");
    }

    /** An id that is no triangle's is an error for an algorithm in Java, and no image. No scene has 65,536 ids. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.MATCH_NONE,
            names = {"COUNTS_FROM_ONE.*", ".*UNASKED", "KEEPS_IDS_IN_16_BITS"})
    void eachKnownMistakeIsNamedFirstUnderItsOwnSkill(Mistake mistake) {
        Mark first = grade("faulty", (scene, view) -> new Imitations(scene, view).imageWith(mistake))
                .failed()
                .get(0);
        assertThat(first.skill()).isEqualTo(Skill.lackedBy(mistake));
        assertThat(first.fault().likelyMistake()).isEqualTo(mistake.sentence());
    }

    @Test
    void aMistakeThatIsNotKnownGetsItsSkillsAdviceAndNoGuess() {
        Scorecard card = grade(
                "loses some triangles",
                (scene, view) -> Rasteriser.render(scene, view, Rasteriser.COARSE)
                        .map(id -> id >= 20 && id < 30 ? IdImage.NOTHING : id));
        assertThat(card.failed()).singleElement().satisfies(mark -> {
            assertThat(mark.skill()).isEqualTo(Skill.SHARED_EDGES);
            assertThat(mark.fault().likelyMistake()).isEqualTo(Skill.SHARED_EDGES.advice());
        });
    }

    @Test
    void thePageLeadsWithTheMistakeThatExplainsItsPixelsAndGivesTheScene() throws Exception {
        Scorecard card = grade(
                "two bugs",
                (scene, view) -> Rasteriser.render(
                        scene, view, Rasteriser.COARSE, Bug.CLIPS_WITH_AN_EPSILON, Bug.LATER_WINS_TIES));
        assertThat(card.failed()).map(Mark::skill).startsWith(Skill.TIES, Skill.CLIPPING);
        ByteArrayOutputStream html = new ByteArrayOutputStream();
        ScorePage.write(PackTest.PACK, List.of(card), html);
        Document page = parse(html);
        assertThat(page.getElementsByTagName("p").item(1).getTextContent())
                .endsWith(Mistake.LATER_WINS_TIES.sentence());
        Element link = (Element) page.getElementsByTagName("a").item(0);
        assertThat(link.getAttribute("download")).isEqualTo("ties-1.obj");
        assertThat(new String(
                        Base64.getDecoder().decode(link.getAttribute("href").replaceFirst(".*,", "")),
                        StandardCharsets.UTF_8))
                .startsWith(
                        "# hsr view: --size 16x16 --matrix=0.125,0.0,0.0,0.0,0.0,0.125,0.0,0.0,0.0,0.0,-1.0,0.0,0.0,0.0,0.0,1.0 --clip opengl\nv ");
    }

    /** Sampling at a pixel's left side looks just like another fill rule, in that skill's scenes alone. */
    @Test
    void aMistakeThatFitsAFewImagesByChanceDoesNotLead() {
        Scorecard card =
                grade("left", (scene, view) -> Rasteriser.render(scene, view, Rasteriser.COARSE, Bug.SAMPLES_LEFT));
        assertThat(card.failed().get(0).skill()).isEqualTo(Skill.PIXEL_CENTRES);
    }

    @Test
    void namesAndCausesStayTextInEverySheet() throws Exception {
        String name = "=<script>&\"é";
        List<Scorecard> cards = List.of(
                grade(name, (scene, view) -> {
                    throw new IllegalStateException("]]></p>\u0001");
                }),
                grade("blank", (scene, view) -> new IdImage(view)));
        ByteArrayOutputStream junit = new ByteArrayOutputStream();
        JUnitXml.write(PackTest.PACK, cards, junit);
        Document tests = parse(junit);
        assertThat(tests.getElementsByTagName("testsuite")
                        .item(0)
                        .getAttributes()
                        .getNamedItem("name")
                        .getNodeValue())
                .isEqualTo(name);
        assertThat(tests.getElementsByTagName("failure").getLength()).isEqualTo(26);

        ByteArrayOutputStream html = new ByteArrayOutputStream();
        ScorePage.write(PackTest.PACK, cards, html);
        Document page = parse(html);
        assertThat(page.getElementsByTagName("script").getLength()).isZero();
        assertThat(page.getDocumentElement().getTextContent()).contains(name, "]]></p>?");
        assertThat(page.getElementsByTagName("svg").getLength()).isEqualTo(13 + 2 * 13);

        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        ClassList.write(PackTest.PACK, cards, csv);
        assertThat(csv.toString(StandardCharsets.UTF_8)).hasLineCount(3).contains("\n\"'=<script>&\"\"é\",0,13,0,");
    }

    private static Document parse(ByteArrayOutputStream xml) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.toByteArray()));
    }
}
