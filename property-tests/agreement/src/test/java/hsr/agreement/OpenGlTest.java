package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import hsr.model.Algorithm;
import hsr.model.Culling;
import hsr.model.DepthRange;
import hsr.model.Difference;
import hsr.model.FaceStyle;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.UnavailableException;
import hsr.model.View;
import hsr.scenes.BuiltIn;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Needs EGL, which CI installs. */
class OpenGlTest {
    @ParameterizedTest
    @EnumSource
    void itIsNearlyRightWithEachKindOfCullingAndDepthRange(Culling culling) {
        Algorithm peer = Runs.CATALOGUE.find("opengl").algorithm();
        try {
            assertThat(peer.device()).isPresent();
        } catch (UnavailableException e) {
            abort(e.getMessage());
        }
        assertThat(peer.variants()).contains("opengl:device=0");
        assertThatThrownBy(Runs.CATALOGUE.find("opengl:device=31").algorithm()::device)
                .hasMessageContaining("no EGL device 31");
        Scene soup = BuiltIn.generate("soup:faces=300").withStyles(face -> new FaceStyle(0, 1, "", face % 7 < 3));
        Renderer renderer = peer.prepare(soup, new Job());
        peer.prepare(BuiltIn.generate("cycle"), new Job());
        for (DepthRange range : DepthRange.values()) {
            View view = View.of(new double[] {1, 0, 0, 0, 0, 1, 0, 0.25, 0, 0, 1, 0.5, 0, 0, 0.25, 1}, 160, 90)
                    .withCulling(culling)
                    .withDepthRange(range);
            IdImage exact =
                    Runs.CATALOGUE.judge().algorithm().prepare(soup, new Job()).render(view, new Job());
            assertThat(exact.covered()).isGreaterThan(1000);
            assertThat(Difference.between(exact, renderer.render(view, new Job()))
                            .map(Difference::samples)
                            .orElse(0L))
                    .isLessThan(100);
        }
    }
}
