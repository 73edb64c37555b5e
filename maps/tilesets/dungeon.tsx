<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon" tilewidth="448" tileheight="448" tilecount="159" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="floors/sandstone_1.svg"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="floors/sandstone_2.svg"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="floors/sandstone_3.svg"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="floors/cinder_1.svg"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="floors/cinder_2.svg"/>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="floors/cinder_3.svg"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="floors/water_1.svg"/>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="floors/water_2.svg"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="floors/water_3.svg"/>
 </tile>
 <tile id="9">
  <image width="64" height="64" source="floors/oak_1.svg"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="floors/oak_2.svg"/>
 </tile>
 <tile id="11">
  <image width="64" height="64" source="floors/oak_3.svg"/>
 </tile>
 <tile id="12">
  <image width="64" height="64" source="floors/violet_1.svg"/>
 </tile>
 <tile id="13">
  <image width="64" height="64" source="floors/violet_2.svg"/>
 </tile>
 <tile id="14">
  <image width="64" height="64" source="floors/violet_3.svg"/>
 </tile>
 <tile id="15">
  <image width="64" height="64" source="floors/moss_1.svg"/>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="floors/moss_2.svg"/>
 </tile>
 <tile id="17">
  <image width="64" height="64" source="floors/moss_3.svg"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="floors/marble_1.svg"/>
 </tile>
 <tile id="19">
  <image width="64" height="64" source="floors/marble_2.svg"/>
 </tile>
 <tile id="20">
  <image width="64" height="64" source="floors/marble_3.svg"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="floors/terracotta_1.svg"/>
 </tile>
 <tile id="22">
  <image width="64" height="64" source="floors/terracotta_2.svg"/>
 </tile>
 <tile id="23">
  <image width="64" height="64" source="floors/terracotta_3.svg"/>
 </tile>
 <tile id="24">
  <image width="64" height="64" source="floors/slate_1.svg"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="floors/slate_2.svg"/>
 </tile>
 <tile id="26">
  <image width="64" height="64" source="floors/slate_3.svg"/>
 </tile>
 <tile id="27">
  <image width="64" height="64" source="floors/pine_1.svg"/>
 </tile>
 <tile id="28">
  <image width="64" height="64" source="floors/pine_2.svg"/>
 </tile>
 <tile id="29">
  <image width="64" height="64" source="floors/pine_3.svg"/>
 </tile>
 <tile id="30">
  <image width="64" height="64" source="floors/plum_1.svg"/>
 </tile>
 <tile id="31">
  <image width="64" height="64" source="floors/plum_2.svg"/>
 </tile>
 <tile id="32">
  <image width="64" height="64" source="floors/plum_3.svg"/>
 </tile>
 <tile id="33">
  <image width="64" height="64" source="floors/bath_1.svg"/>
 </tile>
 <tile id="34">
  <image width="64" height="64" source="floors/bath_2.svg"/>
 </tile>
 <tile id="35">
  <image width="64" height="64" source="floors/bath_3.svg"/>
 </tile>
 <tile id="36">
  <image width="64" height="64" source="floors/carpet_1.svg"/>
 </tile>
 <tile id="37">
  <image width="64" height="64" source="floors/carpet_2.svg"/>
 </tile>
 <tile id="38">
  <image width="64" height="64" source="floors/carpet_3.svg"/>
 </tile>
 <tile id="39">
  <image width="64" height="64" source="floors/driftwood_1.svg"/>
 </tile>
 <tile id="40">
  <image width="64" height="64" source="floors/driftwood_2.svg"/>
 </tile>
 <tile id="41">
  <image width="64" height="64" source="floors/driftwood_3.svg"/>
 </tile>
 <tile id="42">
  <image width="64" height="64" source="floors/ashlar_1.svg"/>
 </tile>
 <tile id="43">
  <image width="64" height="64" source="floors/ashlar_2.svg"/>
 </tile>
 <tile id="44">
  <image width="64" height="64" source="floors/ashlar_3.svg"/>
 </tile>
 <tile id="45">
  <image width="64" height="64" source="floors/ice_1.svg"/>
 </tile>
 <tile id="46">
  <image width="64" height="64" source="floors/ice_2.svg"/>
 </tile>
 <tile id="47">
  <image width="64" height="64" source="floors/ice_3.svg"/>
 </tile>
 <tile id="48">
  <image width="64" height="64" source="floors/granite_1.svg"/>
 </tile>
 <tile id="49">
  <image width="64" height="64" source="floors/granite_2.svg"/>
 </tile>
 <tile id="50">
  <image width="64" height="64" source="floors/granite_3.svg"/>
 </tile>
 <tile id="51">
  <image width="64" height="64" source="floors/lino_1.svg"/>
 </tile>
 <tile id="52">
  <image width="64" height="64" source="floors/lino_2.svg"/>
 </tile>
 <tile id="53">
  <image width="64" height="64" source="floors/lino_3.svg"/>
 </tile>
 <tile id="54">
  <image width="64" height="64" source="floors/laundry_1.svg"/>
 </tile>
 <tile id="55">
  <image width="64" height="64" source="floors/laundry_2.svg"/>
 </tile>
 <tile id="56">
  <image width="64" height="64" source="floors/laundry_3.svg"/>
 </tile>
 <tile id="57">
  <image width="64" height="64" source="floors/grass_1.svg"/>
 </tile>
 <tile id="58">
  <image width="64" height="64" source="floors/grass_2.svg"/>
 </tile>
 <tile id="59">
  <image width="64" height="64" source="floors/grass_3.svg"/>
 </tile>
 <tile id="60">
  <image width="64" height="64" source="floors/mustard_1.svg"/>
 </tile>
 <tile id="61">
  <image width="64" height="64" source="floors/mustard_2.svg"/>
 </tile>
 <tile id="62">
  <image width="64" height="64" source="floors/mustard_3.svg"/>
 </tile>
 <tile id="63">
  <image width="64" height="64" source="walls/stone.svg"/>
 </tile>
 <tile id="64">
  <image width="64" height="64" source="walls/stone_corner.svg"/>
 </tile>
 <tile id="65">
  <image width="64" height="64" source="walls/brick.svg"/>
 </tile>
 <tile id="66">
  <image width="64" height="64" source="walls/brick_corner.svg"/>
 </tile>
 <tile id="67">
  <image width="64" height="64" source="walls/damp.svg"/>
 </tile>
 <tile id="68">
  <image width="64" height="64" source="walls/damp_corner.svg"/>
 </tile>
 <tile id="69">
  <image width="64" height="64" source="walls/mossy.svg"/>
 </tile>
 <tile id="70">
  <image width="64" height="64" source="walls/mossy_corner.svg"/>
 </tile>
 <tile id="71">
  <image width="64" height="64" source="walls/arcane.svg"/>
 </tile>
 <tile id="72">
  <image width="64" height="64" source="walls/arcane_corner.svg"/>
 </tile>
 <tile id="73">
  <image width="64" height="64" source="walls/timber.svg"/>
 </tile>
 <tile id="74">
  <image width="64" height="64" source="walls/timber_corner.svg"/>
 </tile>
 <tile id="75">
  <image width="64" height="64" source="walls/frost.svg"/>
 </tile>
 <tile id="76">
  <image width="64" height="64" source="walls/frost_corner.svg"/>
 </tile>
 <tile id="77">
  <image width="64" height="64" source="props/torch.svg"/>
 </tile>
 <tile id="78">
  <image width="320" height="320" source="props/wall_shadow.svg"/>
 </tile>
 <tile id="79">
  <image width="448" height="448" source="props/entrance.svg"/>
 </tile>
 <tile id="80">
  <image width="448" height="448" source="props/forge.svg"/>
 </tile>
 <tile id="81">
  <image width="448" height="448" source="props/crypt.svg"/>
 </tile>
 <tile id="82">
  <image width="448" height="448" source="props/library.svg"/>
 </tile>
 <tile id="83">
  <image width="448" height="448" source="props/ritual.svg"/>
 </tile>
 <tile id="84">
  <image width="448" height="448" source="props/grotto.svg"/>
 </tile>
 <tile id="85">
  <image width="448" height="448" source="props/hall.svg"/>
 </tile>
 <tile id="86">
  <image width="448" height="448" source="props/kitchen.svg"/>
 </tile>
 <tile id="87">
  <image width="448" height="448" source="props/cells.svg"/>
 </tile>
 <tile id="88">
  <image width="448" height="448" source="props/shop.svg"/>
 </tile>
 <tile id="89">
  <image width="448" height="448" source="props/vault.svg"/>
 </tile>
 <tile id="90">
  <image width="448" height="448" source="props/spa.svg"/>
 </tile>
 <tile id="91">
  <image width="448" height="448" source="props/casino.svg"/>
 </tile>
 <tile id="92">
  <image width="448" height="448" source="props/pawnshop.svg"/>
 </tile>
 <tile id="93">
  <image width="448" height="448" source="props/chapel.svg"/>
 </tile>
 <tile id="94">
  <image width="448" height="448" source="props/rink.svg"/>
 </tile>
 <tile id="95">
  <image width="448" height="448" source="props/armoury.svg"/>
 </tile>
 <tile id="96">
  <image width="448" height="448" source="props/closet.svg"/>
 </tile>
 <tile id="97">
  <image width="448" height="448" source="props/portal.svg"/>
 </tile>
 <tile id="98">
  <image width="448" height="448" source="props/garden.svg"/>
 </tile>
 <tile id="99">
  <image width="448" height="448" source="props/lost_property.svg"/>
 </tile>
 <tile id="100">
  <image width="64" height="64" source="floors/terrazzo_1.svg"/>
 </tile>
 <tile id="101">
  <image width="64" height="64" source="floors/terrazzo_2.svg"/>
 </tile>
 <tile id="102">
  <image width="64" height="64" source="floors/terrazzo_3.svg"/>
 </tile>
 <tile id="103">
  <image width="64" height="64" source="floors/felt_1.svg"/>
 </tile>
 <tile id="104">
  <image width="64" height="64" source="floors/felt_2.svg"/>
 </tile>
 <tile id="105">
  <image width="64" height="64" source="floors/felt_3.svg"/>
 </tile>
 <tile id="106">
  <image width="64" height="64" source="floors/parquet_1.svg"/>
 </tile>
 <tile id="107">
  <image width="64" height="64" source="floors/parquet_2.svg"/>
 </tile>
 <tile id="108">
  <image width="64" height="64" source="floors/parquet_3.svg"/>
 </tile>
 <tile id="109">
  <image width="64" height="64" source="floors/cobble_1.svg"/>
 </tile>
 <tile id="110">
  <image width="64" height="64" source="floors/cobble_2.svg"/>
 </tile>
 <tile id="111">
  <image width="64" height="64" source="floors/cobble_3.svg"/>
 </tile>
 <tile id="112">
  <image width="64" height="64" source="floors/candy_1.svg"/>
 </tile>
 <tile id="113">
  <image width="64" height="64" source="floors/candy_2.svg"/>
 </tile>
 <tile id="114">
  <image width="64" height="64" source="floors/candy_3.svg"/>
 </tile>
 <tile id="115">
  <image width="64" height="64" source="floors/office_1.svg"/>
 </tile>
 <tile id="116">
  <image width="64" height="64" source="floors/office_2.svg"/>
 </tile>
 <tile id="117">
  <image width="64" height="64" source="floors/office_3.svg"/>
 </tile>
 <tile id="118">
  <image width="64" height="64" source="floors/ivory_1.svg"/>
 </tile>
 <tile id="119">
  <image width="64" height="64" source="floors/ivory_2.svg"/>
 </tile>
 <tile id="120">
  <image width="64" height="64" source="floors/ivory_3.svg"/>
 </tile>
 <tile id="121">
  <image width="64" height="64" source="floors/royal_1.svg"/>
 </tile>
 <tile id="122">
  <image width="64" height="64" source="floors/royal_2.svg"/>
 </tile>
 <tile id="123">
  <image width="64" height="64" source="floors/royal_3.svg"/>
 </tile>
 <tile id="124">
  <image width="64" height="64" source="floors/tread_1.svg"/>
 </tile>
 <tile id="125">
  <image width="64" height="64" source="floors/tread_2.svg"/>
 </tile>
 <tile id="126">
  <image width="64" height="64" source="floors/tread_3.svg"/>
 </tile>
 <tile id="127">
  <image width="64" height="64" source="floors/vinyl_1.svg"/>
 </tile>
 <tile id="128">
  <image width="64" height="64" source="floors/vinyl_2.svg"/>
 </tile>
 <tile id="129">
  <image width="64" height="64" source="floors/vinyl_3.svg"/>
 </tile>
 <tile id="130">
  <image width="64" height="64" source="walls/rose.svg"/>
 </tile>
 <tile id="131">
  <image width="64" height="64" source="walls/rose_corner.svg"/>
 </tile>
 <tile id="132">
  <image width="64" height="64" source="walls/jade.svg"/>
 </tile>
 <tile id="133">
  <image width="64" height="64" source="walls/jade_corner.svg"/>
 </tile>
 <tile id="134">
  <image width="64" height="64" source="walls/gilt.svg"/>
 </tile>
 <tile id="135">
  <image width="64" height="64" source="walls/gilt_corner.svg"/>
 </tile>
 <tile id="136">
  <image width="64" height="64" source="walls/foam.svg"/>
 </tile>
 <tile id="137">
  <image width="64" height="64" source="walls/foam_corner.svg"/>
 </tile>
 <tile id="138">
  <image width="64" height="64" source="walls/steel.svg"/>
 </tile>
 <tile id="139">
  <image width="64" height="64" source="walls/steel_corner.svg"/>
 </tile>
 <tile id="140">
  <image width="64" height="64" source="walls/inflatable.svg"/>
 </tile>
 <tile id="141">
  <image width="64" height="64" source="walls/inflatable_corner.svg"/>
 </tile>
 <tile id="142">
  <image width="448" height="448" source="props/waiting_room.svg"/>
 </tile>
 <tile id="143">
  <image width="448" height="448" source="props/echo_chamber.svg"/>
 </tile>
 <tile id="144">
  <image width="448" height="448" source="props/naughty_step.svg"/>
 </tile>
 <tile id="145">
  <image width="448" height="448" source="props/well.svg"/>
 </tile>
 <tile id="146">
  <image width="448" height="448" source="props/salon.svg"/>
 </tile>
 <tile id="147">
  <image width="448" height="448" source="props/job_centre.svg"/>
 </tile>
 <tile id="148">
  <image width="448" height="448" source="props/museum.svg"/>
 </tile>
 <tile id="149">
  <image width="448" height="448" source="props/privy.svg"/>
 </tile>
 <tile id="150">
  <image width="448" height="448" source="props/freezer.svg"/>
 </tile>
 <tile id="151">
  <image width="448" height="448" source="props/bouncy_castle.svg"/>
 </tile>
 <tile id="152">
  <image width="448" height="448" source="props/gloom.svg"/>
 </tile>
 <tile id="153">
  <image width="64" height="64" source="floors/basalt_1.svg"/>
 </tile>
 <tile id="154">
  <image width="64" height="64" source="floors/basalt_2.svg"/>
 </tile>
 <tile id="155">
  <image width="64" height="64" source="floors/basalt_3.svg"/>
 </tile>
 <tile id="156">
  <image width="64" height="64" source="floors/strongroom_1.svg"/>
 </tile>
 <tile id="157">
  <image width="64" height="64" source="floors/strongroom_2.svg"/>
 </tile>
 <tile id="158">
  <image width="64" height="64" source="floors/strongroom_3.svg"/>
 </tile>
</tileset>
