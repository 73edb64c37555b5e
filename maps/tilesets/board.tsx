<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="board" tilewidth="64" tileheight="64" tilecount="40" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="floors/square_planks_1.svg"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="floors/square_planks_2.svg"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="floors/square_scullery_1.svg"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="floors/square_scullery_2.svg"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="floors/square_lawn_1.svg"/>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="floors/square_lawn_2.svg"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="floors/square_tomb_1.svg"/>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="floors/square_tomb_2.svg"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="floors/square_flags_1.svg"/>
 </tile>
 <tile id="9">
  <image width="64" height="64" source="floors/square_flags_2.svg"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="floors/square_runner_1.svg"/>
 </tile>
 <tile id="11">
  <image width="64" height="64" source="floors/square_runner_2.svg"/>
 </tile>
 <tile id="12">
  <image width="64" height="64" source="floors/square_moat_1.svg"/>
 </tile>
 <tile id="13">
  <image width="64" height="64" source="floors/square_moat_2.svg"/>
 </tile>
 <tile id="14">
  <image width="64" height="64" source="floors/square_frost_1.svg"/>
 </tile>
 <tile id="15">
  <image width="64" height="64" source="floors/square_frost_2.svg"/>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="floors/square_embers_1.svg"/>
 </tile>
 <tile id="17">
  <image width="64" height="64" source="floors/square_embers_2.svg"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="floors/square_dance_1.svg"/>
 </tile>
 <tile id="19">
  <image width="64" height="64" source="floors/square_dance_2.svg"/>
 </tile>
 <tile id="20">
  <image width="64" height="64" source="floors/square_bullion_1.svg"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="floors/square_bullion_2.svg"/>
 </tile>
 <tile id="22">
  <image width="64" height="64" source="floors/square_crossing.svg"/>
 </tile>
 <tile id="23">
  <image width="64" height="64" source="board/books.svg"/>
 </tile>
 <tile id="24">
  <image width="64" height="64" source="board/scroll.svg"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="board/candle.svg"/>
 </tile>
 <tile id="26">
  <image width="64" height="64" source="board/pot.svg"/>
 </tile>
 <tile id="27">
  <image width="64" height="64" source="board/cheese.svg"/>
 </tile>
 <tile id="28">
  <image width="64" height="64" source="board/ham.svg"/>
 </tile>
 <tile id="29">
  <image width="64" height="64" source="board/toadstool.svg"/>
 </tile>
 <tile id="30">
  <image width="64" height="64" source="board/shrub.svg"/>
 </tile>
 <tile id="31">
  <image width="64" height="64" source="board/skull.svg"/>
 </tile>
 <tile id="32">
  <image width="64" height="64" source="board/headstone.svg"/>
 </tile>
 <tile id="33">
  <image width="64" height="64" source="board/anvil.svg"/>
 </tile>
 <tile id="34">
  <image width="64" height="64" source="board/snowman.svg"/>
 </tile>
 <tile id="35">
  <image width="64" height="64" source="board/coins.svg"/>
 </tile>
 <tile id="36">
  <image width="64" height="64" source="board/duck.svg"/>
 </tile>
 <tile id="37">
  <image width="64" height="64" source="board/notes.svg"/>
 </tile>
 <tile id="38">
  <image width="64" height="64" source="board/banner.svg"/>
 </tile>
 <tile id="39">
  <image width="64" height="64" source="props/torch.svg"/>
 </tile>
</tileset>
