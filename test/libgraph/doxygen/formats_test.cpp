#include <gmock/gmock.h>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/doxygen/format/dot.hpp"
#include "libgraph/doxygen/format/map.hpp"
#include "libgraph/doxygen/format/page.hpp"
#include "libgraph/doxygen/solve/replay.hpp"
#include "libgraph/doxygen/solve/walk.hpp"

namespace incgraph::doxygen {
namespace {

using testing::ElementsAre;

TEST(Names, DecodeLeftToRight) {
  EXPECT_EQ(unescaped("_layer_8hpp"), "Layer.hpp");
  EXPECT_EQ(unescaped("_main___file_8cpp"), "Main_File.cpp");
  EXPECT_EQ(unescaped("Main__File_8cpp"), "Main_File.cpp");
  EXPECT_EQ(unescaped("a_2b_01c_09_09-d_8h"), "a/b c++-d.h");
  EXPECT_EQ(unescaped("a_0A_0a_0l"), "a==`");
  EXPECT_EQ(unescaped("a_0_"), "a_0_");
}

TEST(Names, TellAnEscapedXFromAByte) {
  EXPECT_EQ(unescaped("caf_xC3_xA9_8h"), "café.h");
  EXPECT_EQ(unescaped("_x86_8h"), "X86.h");
  EXPECT_EQ(unescaped("_xc3_8h"), "Xc3.h");
}

TEST(Names, LongOnesEndInTheirMd5) {
  EXPECT_EQ(escaped("Main_File.cpp", Capitals::Escaped), "_main___file_8cpp");
  EXPECT_EQ(escaped(std::string(127, 'a'), Capitals::Kept), std::string(127, 'a'));
  EXPECT_EQ(escaped(std::string(128, 'a'), Capitals::Kept),
            std::string(96, 'a') + "e510683b3f5ffe4093d021808bc6ff70");
}

TEST(Names, LinksLoseFolderListingAndExtension) {
  for (const char* href :
       {"$x_8h.html", "$d3/d71/x_8h_source.xhtml", "../../d3/d71/x_8h.html", "a/e.tag$x_8h.html.html"}) {
    EXPECT_EQ(link_to(href).page, "x_8h") << href;
  }
  EXPECT_TRUE(link_to("a/e.tag$x_8h.html").foreign);
  EXPECT_FALSE(link_to("$x_8h.html").foreign);
  EXPECT_EQ(link_to("$data__source.html").page, "data__source");
}

TEST(Names, GraphsAreToldFromFilesNamedLikeThem) {
  EXPECT_EQ(graph_name("a__include_8h__dep__incl")->page, "a__include_8h");
  EXPECT_EQ(graph_name("a_8h__dep__incl_org")->direction, Direction::Includers);
  EXPECT_EQ(graph_name("a_8h__incl (1)")->direction, Direction::Includes);
  EXPECT_FALSE(graph_name("a__include_8h"));
}

TEST(Dot, JoinsWrappedLabelsAndSeesRedBorders) {
  const Drawing drawing = read_dot(R"(digraph "a.h" { // LATEX_PDF_SIZE
    bgcolor="transparent"; edge [fontsize=10];
    Node1 [label="a.h",height=0.2];
    Node1 -> Node5 [dir="back"];
    Node5 [label="src/long\l_name.c", color="red",URL="$long__name_8c.html",tooltip="a \"b\" ]"];
  })",
                                   "a.dot");
  EXPECT_EQ(drawing.boxes.at(1).label, "src/long_name.c");
  EXPECT_TRUE(drawing.cut);
  EXPECT_EQ(drawing.direction, Direction::Includers);
  EXPECT_THAT(drawing.arrows, ElementsAre(Arrow{0, 1}));
  EXPECT_THROW(read_dot("digraph { a -> b }", "a.dot"), Error);
}

TEST(Page, AnIncludeInTheDescriptionIsNoInclude) {
  const auto record = read_page(R"(<title>A: B: src/a b.h File Reference</title>
    <div class="textblock"><p>Write <code>#include &lt;a.h&gt;</code></p></div></html>)",
                                "a_01b_8h.html");
  EXPECT_EQ(record->path, "src/a b.h");
  EXPECT_FALSE(record->includes);
}

// root -> a, b    a -> c, d    b -> d
constexpr const char* kDiamond = R"(<map name="r.c">
  <area id="node1" coords="50,0,90,20"/>
  <area id="node2" href="$a_8h.html" coords="0,50,40,70"/>
  <area id="node5" href="$b_8h.html" coords="100,50,140,70"/>
  <area id="node3" href="$c_8h.html" coords="0,100,40,120"/>
  <area id="node4" href="$d_8h.html" coords="100,100,140,120"/></map>)";

TEST(Replay, GivesTheNumbersAndTheOrderOfTheAreas) {
  const std::vector<Arrow> arrows{{0, 1}, {0, 2}, {1, 3}, {1, 4}, {2, 4}};
  EXPECT_THAT(replay(5, arrows).by_number, ElementsAre(0, 1, 3, 4, 2));
  EXPECT_THAT(replay(5, arrows).by_area, ElementsAre(0, 1, 2, 3, 4));
}

TEST(Walk, FindsTheOwnersAndRefusesWhatLeavesNone) {
  Walk walk = *Walk::of(read_maps(kDiamond, "r.map").at(0));
  const std::vector<Walk::Step> unbounded(5, Walk::kNoStep);
  EXPECT_FALSE(walk.narrow(unbounded, [](Arrow arrow) { return arrow != Arrow{1, 4}; }));
  ASSERT_TRUE(walk.narrow(unbounded, [](Arrow) { return true; }));
  EXPECT_EQ(walk.sure_run(), 2);
  EXPECT_EQ(walk.possible_run(), 2);
  EXPECT_EQ(walk.owner(4), 1);
  EXPECT_TRUE(walk.admits({2, 4}));
  EXPECT_FALSE(walk.admits({0, 4}));
}

}  // namespace
}  // namespace incgraph::doxygen
