package hsr.algorithm.newell;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.Job;
import hsr.model.Parameters;
import hsr.model.geometry.Projection;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrowdTest {
    /** 88 nearly coplanar triangles, which are cut into over 10,000 pieces. */
    @Test
    void mostPlaneTestsAmongManyPiecesNeedNoExactArithmetic() {
        Specimen crowd = Specimen.crowd(new Draw(Kind.NEARLY_COPLANAR, 67642662547109L));
        Job job = new Job();

        job.run(() -> Parameters.read("newell:grid=off", new Newell()::with)
                .backToFront(Projection.of(crowd.scene(), crowd.view(), job), job));

        assertThat(job.totals().get("fragments")).isGreaterThan(10_000);
        long pairsThatNeededPlanes = Stream.of("pBehindQ", "qInFrontOfP", "noOverlap")
                .mapToLong(job.totals()::get)
                .sum();
        assertThat(job.exactDecisions()).isLessThan(pairsThatNeededPlanes);
    }
}
